import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import { Frame } from '../frame/frame';
import { CatalogueContext } from '../remotes/catalogue';
import { homeHandlers } from '../testing/handlers';
import { makeRemote } from '../testing/make-remote';
import { HomePage } from './home-page';

const catalogue = {
  remotes: ['Jobs', 'Map', 'Vehicles'].map((title) => makeRemote(title)),
  hasFailed: false,
  reload: async () => undefined,
};

export default {
  component: HomePage,
  parameters: { layout: 'fullscreen', screen: { url: '/home' } },
  render: () => (
    <CatalogueContext value={catalogue}>
      <Frame>
        <HomePage />
      </Frame>
    </CatalogueContext>
  ),
} satisfies Meta;

const counts = {
  unassigned: 14,
  assigned: 212,
  under_way: 11,
  completed: 348,
  completed_partial: 6,
  failed: 9,
};

const vans = Array.from({ length: 12 }, (_, index) => ({
  name: `Van ${index + 1}`,
  counts: {
    completed: 18 + 2 * index,
    failed: index % 4 === 0 ? 3 : 0,
    under_way: 1,
    assigned: 29 - 2 * index,
  },
  late: index < 2 ? 4 : 0,
}));

export const Midday: StoryObj = { parameters: { screen: { handlers: homeHandlers({ counts, vans }) } } };
export const QuietDay: StoryObj = { parameters: { screen: { handlers: homeHandlers() } } };
export const FirstUse: StoryObj = { parameters: { screen: { handlers: homeHandlers({ jobs: 0 }) } } };
export const Failed: StoryObj = {
  parameters: { screen: { handlers: [http.get('/api/*', HttpResponse.error)] } },
};
