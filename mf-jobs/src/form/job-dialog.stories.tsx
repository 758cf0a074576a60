import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { jobsServer } from '../testing/jobs-server';
import { DAY, makeCompletedJob, makeJob } from '../testing/make-job';
import { JobDialog } from './job-dialog';

export default { parameters: { screen: { handlers: jobsServer([makeJob(1)]).handlers } } } satisfies Meta;

const stay = () => {};

export const Create: StoryObj = {
  render: () => <JobDialog blank={{ date: DAY, type: 'Delivery' }} onClose={stay} />,
};
export const Update: StoryObj = { render: () => <JobDialog job={makeJob(1)} onClose={stay} /> };
export const Finished: StoryObj = { render: () => <JobDialog job={makeCompletedJob(1)} onClose={stay} /> };
