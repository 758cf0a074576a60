import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { settingsHandlers } from '../testing/customer-handlers';
import { TrackingSettingsPage } from './tracking-settings-page';

export default { component: TrackingSettingsPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

export const Defaults: StoryObj = { parameters: { screen: { handlers: settingsHandlers() } } };
export const FreePlan: StoryObj = {
  parameters: { screen: { handlers: settingsHandlers(), profile: makeProfile({ plan: 'free' }) } },
};
