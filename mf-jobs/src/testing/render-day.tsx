import { renderScreen, type ScreenOptions } from '@kerbside/platform/testing';
import { DayPage } from '../day/day-page';
import type { Job, Proof } from '../generated/endpoints';
import { jobsServer } from './jobs-server';
import { DAY } from './make-job';

interface DayOptions extends ScreenOptions {
  search?: string;
  proofs?: Proof[];
}

/** The day view over these jobs. Any `handlers` answer first. */
export function renderDay(jobs: Job[], { search = '', proofs, handlers = [], ...options }: DayOptions = {}) {
  const server = jobsServer(jobs, proofs);
  const view = renderScreen(<DayPage />, {
    path: '/jobs/:view?/:date?',
    url: `/jobs/day-all/${DAY}${search}`,
    handlers: [...handlers, ...server.handlers],
    ...options,
  });
  return { ...view, server };
}
