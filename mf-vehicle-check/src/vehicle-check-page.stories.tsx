import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { delay, HttpResponse, http } from 'msw';
import { mockChecks } from './testing/mock-checks';
import { VehicleCheckPage } from './vehicle-check-page';

export default { component: VehicleCheckPage, parameters: { layout: 'fullscreen' } } satisfies Meta<
  typeof VehicleCheckPage
>;

const story = (query: string, more?: object): StoryObj => ({
  parameters: { screen: { url: `/vehicle-check?${query}`, handlers: mockChecks().handlers, ...more } },
});

export const History = story('');
export const FailedCheck = story('check=check-0');
export const ReadOnly = story('check=check-0', { profile: makeProfile({ role: 'dispatcher' }) });
export const NoMatches = story('vehicle=van-4');
export const NoSubmissions = story('', mockChecks({ isEmpty: true }));
export const Loading = story('', { handlers: [http.get('/api/v2/*', () => delay('infinite'))] });
export const Failed = story('', { handlers: [http.get('/api/v2/*', () => HttpResponse.error())] });
export const Checklists = story('tab=checklists');
export const NoChecklists = story('tab=checklists', mockChecks({ isEmpty: true }));
