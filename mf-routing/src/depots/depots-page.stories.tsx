import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { DepotsPage } from './depots-page';
import { depotHandlers } from './testing/mock-depots';

export default { component: DepotsPage, parameters: { layout: 'fullscreen' } } satisfies Meta<
  typeof DepotsPage
>;

export const TwoDepots: StoryObj = { parameters: { screen: { handlers: depotHandlers() } } };
export const FirstUse: StoryObj = { parameters: { screen: { handlers: depotHandlers([]) } } };
