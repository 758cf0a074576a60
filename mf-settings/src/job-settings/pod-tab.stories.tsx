import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { PodTab } from './pod-tab';
import { jobSettingsServer } from './testing/job-settings-server';

const { handlers } = jobSettingsServer();

export default { component: PodTab, parameters: { screen: { handlers } } } satisfies Meta;

export const BothTypes: StoryObj = {};
export const Collections: StoryObj = { args: { type: 'Collection' } };
