import { makeProfile } from '@kerbside/platform/testing';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { JobSettingsPage } from './job-settings-page';
import { jobSettingsServer } from './testing/job-settings-server';

const { handlers } = jobSettingsServer({
  fields: {
    Delivery: { zone: { label: 'Round', required: true, values: ['North', 'South'], restricted: true } },
    Collection: {},
  },
});

export default { component: JobSettingsPage, parameters: { screen: { handlers } } } satisfies Meta;

const onTab = (tab: string): StoryObj => ({ parameters: { screen: { url: `/?tab=${tab}` } } });

export const Fields: StoryObj = {};
export const Reschedule = onTab('reschedule');
export const Status = onTab('status');
export const Options = onTab('options');
export const Reasons = onTab('reasons');
export const DeliveryNotes: StoryObj = { ...onTab('notes'), args: { type: 'Delivery' } };
export const OptionsOnFreePlan: StoryObj = {
  parameters: { screen: { url: '/?tab=options', profile: makeProfile({ plan: 'free' }) } },
};
