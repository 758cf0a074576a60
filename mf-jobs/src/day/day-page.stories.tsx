import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { delay, http, type RequestHandler } from 'msw';
import type { Job } from '../generated/endpoints';
import { jobsServer, refusal } from '../testing/jobs-server';
import { DAY, makeCompletedJob, makeJob, makeProof, onVan } from '../testing/make-job';
import { DayPage } from './day-page';

export default { component: DayPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const KINDS: Partial<Job>[] = [
  { ...onVan(1), status: 'head_to_delivery', time_window: '08:00-12:00', lateness: 'late' },
  { ...onVan(2), payment_amount: 42.5 },
  { type: 'Collection' },
  { ...onVan(3), status: 'failed' },
  { ...onVan(2), status: 'completed_partial' },
  { status: 'on_hold', contractor_group_id: 'partner-1', contractor_group_name: 'Hill Carriers' },
];

const busyDay = () => [
  makeCompletedJob(1, { address_lat: 51.5002, address_lng: -0.1 }),
  ...Array.from({ length: 599 }, (_, index) =>
    makeJob(index + 2, { weight: (index * 7) % 30, ...KINDS[index % KINDS.length] }),
  ),
];

function day(handlers: RequestHandler[], search = '', profile = makeProfile(), view = 'day-all'): StoryObj {
  return {
    parameters: {
      screen: { path: '/jobs/:view/:date', url: `/jobs/${view}/${DAY}${search}`, handlers, profile },
    },
  };
}

const served = (jobs: Job[]) => jobsServer(jobs, [makeProof()]).handlers;

export const BusyDay = day(served(busyDay()));
export const WithProof = day(served(busyDay()), '?job=job-1');
export const Filtered = day(served(busyDay()), '?late=yes&group=none');
export const ByVehicle = day(served(busyDay()), '', makeProfile(), 'day-vehicles');
export const ByContractor = day(served(busyDay()), '', makeProfile(), 'day-racehorse');
export const ViewOnly = day(served(busyDay()), '', makeProfile({ role: 'support' }));
export const FirstUse = day(served([]));
export const NoMatches = day(served(busyDay()), '?query=nowhere');
export const Loading = day([http.all('/api/v2/*', () => delay('infinite'))]);
export const Failed = day([http.all('/api/v2/*', () => refusal(503, 'The server is starting.'))]);
export const NoPermission = day([http.all('/api/v2/*', () => refusal(403, 'Forbidden.'))]);
