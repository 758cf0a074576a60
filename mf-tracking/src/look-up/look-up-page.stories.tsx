import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { lookUpHandlers, refuseAll } from '../testing/customer-handlers';
import { LookUpPage } from './look-up-page';

export default {
  component: LookUpPage,
  args: { organisationId: 'sender' },
  parameters: { layout: 'fullscreen', screen: { profile: null } },
} satisfies Meta<typeof LookUpPage>;

export const Form: StoryObj = { parameters: { screen: { handlers: lookUpHandlers } } };
export const SwitchedOff: StoryObj = { parameters: { screen: { handlers: refuseAll } } };
