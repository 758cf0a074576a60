import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { refuseAll, signingHandlers } from '../testing/customer-handlers';
import { SigningRoute } from './signing-route';

export default {
  component: SigningRoute,
  parameters: {
    layout: 'fullscreen',
    screen: { path: '/contactless-signature/:token', url: '/contactless-signature/token', profile: null },
  },
} satisfies Meta;

export const ToSign: StoryObj = { parameters: { screen: { handlers: signingHandlers() } } };
export const Used: StoryObj = { parameters: { screen: { handlers: refuseAll } } };
