import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import type { DriverLogEntry } from '../generated/endpoints';
import { DAY } from '../testing/make-job';
import { DriverLogPage } from './driver-log-page';

export default { component: DriverLogPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

function logOf(entries: Partial<DriverLogEntry>[]): StoryObj {
  const blank = { flag: null, warnings: [], job_id: null, do_number: null, job_date: null, content: null };
  const data = entries.map((entry, index) => ({
    ...blank,
    id: String(index),
    vehicle_name: 'Van 1',
    happened_at: `${DAY}T${17 - index}:12:00.000Z`,
    ...entry,
  }));
  const handler = http.get('/api/v2/logs/drivers', () =>
    HttpResponse.json({ data, total_count: data.length }),
  );
  return { parameters: { screen: { handlers: [handler] } } };
}

const job = { job_id: 'job-1', do_number: 'DO-0001', job_date: DAY };

export const Entries = logOf([
  { kind: 'end_day' },
  { kind: 'complete', ...job, warnings: ['far_from_address'] },
  { kind: 'fail', ...job, flag: 'malformed', content: '{"kind":"fail","payload":{}}' },
  { kind: 'check_in' },
]);
export const Empty = logOf([]);
