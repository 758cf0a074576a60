import { addDays } from '@kerbside/domain/dates/calendar-date';
import { assignJobs } from '../../jobs/assign-jobs';
import { createJobs } from '../../jobs/create-jobs';
import { deleteJobs } from '../../jobs/delete-jobs';
import { onlyResult } from '../../jobs/job-result';
import { readWorkingVans } from './add-vans';
import type { DemoStep } from './demo-step';

const DUPLICATES = 3;
const TRANSFERS = 4;

/** Some orders came twice and were deleted, and some of tomorrow's went to the wrong van first. */
export const addLogs: DemoStep = async (context) => {
  const { at, now, owner, today } = context;
  const [first, second] = await readWorkingVans(context);
  const tomorrow = await at(now, (tx) =>
    tx.db
      .selectFrom('jobs')
      .select(['id', 'do_number', 'date', 'address', 'city', 'address_lat', 'address_lng'])
      .select(['deliver_to_collect_from', 'phone_number', 'notify_email'])
      .where('date', '=', addDays(today, 1))
      .where('status', 'in', ['info_recv', 'dispatched'])
      .where('vehicle_id', 'is', null)
      .orderBy('do_number')
      .limit(DUPLICATES + TRANSFERS)
      .execute(),
  );

  for (const [index, { id, ...job }] of tomorrow.entries()) {
    await at(now, async (tx) => {
      if (index < DUPLICATES) {
        const copy = await createJobs(tx, owner, [{ ...job, do_number: `${job.do_number}-2` }]);
        await deleteJobs(tx, owner, [onlyResult(copy)]);
        return;
      }
      // It ends unassigned, so that tomorrow is still there to be planned.
      for (const vehicleId of [first?.id, second?.id, null])
        await assignJobs(tx, owner, [id], vehicleId ?? null);
    });
  }
};
