import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { refuseAll, returnHandlers } from '../testing/customer-handlers';
import { ReturnRoute } from './return-route';

export default {
  component: ReturnRoute,
  parameters: { layout: 'fullscreen', screen: { path: '/return/:key', url: '/return/key', profile: null } },
} satisfies Meta;

export const ToBook: StoryObj = { parameters: { screen: { handlers: returnHandlers() } } };
export const CalledOff: StoryObj = {
  parameters: { screen: { handlers: returnHandlers({ is_booked: true }) } },
};
export const Expired: StoryObj = { parameters: { screen: { handlers: refuseAll } } };
