import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { jobsServer } from '../testing/jobs-server';
import { makeJobs } from '../testing/make-job';
import { BulkPage } from './bulk-page';

export default { component: BulkPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

/** It knows DO-0001 to DO-0040. */
const page = (url: string): StoryObj => ({
  parameters: { screen: { path: '/jobs/:tool', url, handlers: jobsServer(makeJobs(40)).handlers } },
});

export const BulkSearch = page('/jobs/bulk-search');
export const BulkUpdate = page('/jobs/bulk-update');
