import { addDays } from '@kerbside/domain/dates/calendar-date';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { http, type RequestHandler } from 'msw';
import type { Job } from '../generated/endpoints';
import { jobsServer, refusal } from '../testing/jobs-server';
import { DAY, makeJob, onVan } from '../testing/make-job';
import { CalendarPage } from './calendar-page';

export default { component: CalendarPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const KINDS: Partial<Job>[] = [
  { ...onVan(1), status: 'completed' },
  { ...onVan(2), status: 'completed', lateness: 'late' },
  { ...onVan(2), status: 'failed' },
  { type: 'Collection' },
  onVan(3),
];
const jobs = Array.from({ length: 400 }, (_, index) =>
  makeJob(index + 1, { date: addDays(DAY, Math.floor(Math.sqrt(index))), ...KINDS[index % KINDS.length] }),
);

const month = (handlers: RequestHandler[]): StoryObj => ({
  parameters: { screen: { url: '/?month=2027-03', handlers } },
});

export const BusyMonth = month(jobsServer(jobs).handlers);
export const FirstUse = month(jobsServer([]).handlers);
export const Failed = month([http.all('/api/v2/*', () => refusal(503, 'The server is starting.'))]);
