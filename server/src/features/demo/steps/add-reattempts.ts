import { addDays } from '@kerbside/domain/dates/calendar-date';
import { onlyResult } from '../../jobs/job-result';
import { reattemptJobs } from '../../jobs/reattempt-jobs';
import type { NewProof } from '../../proofs/record-proofs';
import { instantAt } from '../made-up/cities';
import { type DemoVan, readWorkingVans } from './add-vans';
import type { DemoContext, DemoStep } from './demo-step';
import { recordVisits } from './record-visits';

/** Failures are taken up some days' worth at a time, as each day apart would slow the demo's start. */
const DAYS_LATER = 5;
const ROUNDS = 3;
const FAILS_AGAIN_EVERY = 4;
// Minutes of the day. They are driven before the day's round.
const BOOKED_AT = 5 * 60;
const LAST_VISIT = 7 * 60 + 40;
const MINUTES_APART = 20;

async function reattemptDays(context: DemoContext, van: DemoVan, firstDate: string): Promise<void> {
  const { at, owner, city } = context;
  const bookedOn = addDays(firstDate, DAYS_LATER);
  const proofs = await at(instantAt(city, bookedOn, BOOKED_AT), async (tx) => {
    const failures = await tx.db
      .selectFrom('jobs')
      .select(['id', 'date', 'reason', 'address_lat', 'address_lng', 'deliver_to_collect_from'])
      .where('status', '=', 'failed')
      .where('contractor_group_id', 'is', null)
      .where('date', '>=', firstDate)
      .where('date', '<', bookedOn)
      .orderBy('do_number')
      .execute();
    const dayOf = ({ date }: { date: string }) => addDays(date, DAYS_LATER);
    const results = await reattemptJobs(
      tx,
      owner,
      failures.map((job) => ({
        id: job.id,
        input: { date: dayOf(job), assign_to: van.name, time_window: null },
      })),
    );

    return failures.map((job, index): NewProof => {
      const earlier = failures.slice(0, index).filter(({ date }) => date === job.date).length;
      return {
        jobId: onlyResult(results.slice(index, index + 1)),
        happenedAt: instantAt(
          city,
          dayOf(job),
          Math.max(BOOKED_AT + MINUTES_APART, LAST_VISIT - earlier * MINUTES_APART),
        ),
        place: { lat: Number(job.address_lat), lng: Number(job.address_lng) },
        ...(index % FAILS_AGAIN_EVERY === 1
          ? { outcome: 'failed', reason: job.reason }
          : { outcome: 'completed', receivedBy: job.deliver_to_collect_from }),
      };
    });
  });
  await recordVisits(context, van, proofs);
}

/** Past failures were tried again, and a few of them a third time. The latest are left to the visitor. */
export const addReattempts: DemoStep = async (context) => {
  const vans = (await readWorkingVans(context)).slice(0, ROUNDS);
  for (const [round, van] of vans.entries())
    await reattemptDays(context, van, addDays(context.today, (round - ROUNDS - 1) * DAYS_LATER));
};
