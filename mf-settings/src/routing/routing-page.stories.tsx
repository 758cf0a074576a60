import { DEFAULT_ROUTING_SETTINGS } from '@kerbside/domain/vehicles/routing-settings';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import { RoutingPage } from './routing-page';

export default { component: RoutingPage, parameters: { layout: 'fullscreen' } } satisfies Meta<
  typeof RoutingPage
>;

const handlers = [
  http.all('/api/v2/settings/routing', () => HttpResponse.json({ data: DEFAULT_ROUTING_SETTINGS })),
];

export const Defaults: StoryObj = { parameters: { screen: { handlers } } };
