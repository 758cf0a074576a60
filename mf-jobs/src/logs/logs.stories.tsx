import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import type { JobTransfer } from '../generated/endpoints';
import { jobsServer } from '../testing/jobs-server';
import { DAY, makeJobs } from '../testing/make-job';
import { DeletedJobsPage } from './deleted-jobs-page';
import { TransfersPage } from './transfers-page';

export default { parameters: { layout: 'fullscreen' } } satisfies Meta;

function transfers(count: number): StoryObj {
  const data = makeJobs(count).map(
    (job, index): JobTransfer => ({
      ...job,
      job_id: job.id,
      from_vehicle: 'Van 1',
      to_vehicle: `Van ${2 + (index % 2)}`,
      is_undo: index === 0,
      user_name: 'Sam Sample',
      transferred_at: `${DAY}T07:12:00.000Z`,
    }),
  );
  const handler = http.get('/api/v2/logs/job_transfers', () =>
    HttpResponse.json({ data, total_count: count }),
  );
  return { render: () => <TransfersPage />, parameters: { screen: { handlers: [handler] } } };
}

function deletedJobs(count: number): StoryObj {
  const jobs = makeJobs(count);
  const { handlers, deleted } = jobsServer(jobs);
  for (const { id } of jobs) deleted.add(id);
  return { render: () => <DeletedJobsPage />, parameters: { screen: { handlers } } };
}

export const Transfers = transfers(30);
export const NoTransfers = transfers(0);
export const DeletedJobs = deletedJobs(12);
export const NoDeletedJobs = deletedJobs(0);
