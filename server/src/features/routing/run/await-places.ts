import { setTimeout } from 'node:timers/promises';
import { STOP_FIELDS } from '@kerbside/domain/addresses/placing';
import { anyOf } from '../../../platform/database/any-of';
import type { TaskContext } from '../../../platform/queue/task';
import { geocodeJobs } from '../../geocoding/geocode-jobs';
import { selectOpenJobs } from '../../geocoding/stops';
import type { Pulse } from './pulse';

const JOBS_AT_ONCE = 100;
const POLL_MILLISECONDS = 500;
/** An outside geocoder that has answered nothing for this many polls is not waited for. */
const MOST_IDLE_POLLS = 30;

/** Geocodes the jobs that still wait for it, ahead of the queue, and gives an outside geocoder time to answer. */
export async function awaitPlaces(context: TaskContext, jobIds: string[], pulse: Pulse): Promise<void> {
  async function readWaiting(): Promise<string[]> {
    const jobs = await context.inTenant((tx) =>
      selectOpenJobs(tx)
        .select('id')
        .where('id', '=', anyOf(jobIds))
        .where((where) =>
          where.or(Object.values(STOP_FIELDS).map(({ status }) => where(status, '=', 'waiting'))),
        )
        .execute(),
    );
    pulse.lost.throwIfAborted();
    pulse.report('geocoding', 1 - jobs.length / jobIds.length);
    return jobs.map(({ id }) => id);
  }

  const all = await readWaiting();
  let left = all.length;
  for (let start = 0; start < all.length; start += JOBS_AT_ONCE) {
    const batch = all.slice(start, start + JOBS_AT_ONCE);
    await geocodeJobs(context, batch, (job, stop) => job[STOP_FIELDS[stop].status] === 'waiting');
    left = (await readWaiting()).length;
  }
  for (let idlePolls = 0; left > 0 && idlePolls < MOST_IDLE_POLLS; ) {
    await setTimeout(POLL_MILLISECONDS);
    const now = (await readWaiting()).length;
    idlePolls = now < left ? 0 : idlePolls + 1;
    left = now;
  }
}
