import type { Organisation } from '../../platform/actor';
import { anyOf, anyText } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { readDueDates } from './due-dates';
import { type Numbered, numberKey } from './job-copy';

/**
 * Answers which of these jobs' numbers a schedule has yet to create on `date`, and that schedule's name. Take
 * `lockIdentities` first, so that no run is half-way through.
 */
export async function readAwaitedNumbers(
  tx: TenantTransaction,
  organisation: Organisation,
  jobs: Numbered[],
  { today, date }: { today: string; date: string },
): Promise<(job: Numbered) => string | undefined> {
  const copies = await tx.db
    .selectFrom('schedule_jobs')
    .select(['id', 'schedule_id', 'type', 'do_number'])
    .where('do_number', '=', anyText(jobs.map(({ do_number }) => do_number)))
    .execute();
  const schedules = await tx.db
    .selectFrom('schedules')
    .selectAll()
    .where('id', '=', anyOf(copies.map(({ schedule_id }) => schedule_id)))
    .where('is_paused', '=', false)
    .execute();

  const names = new Map<string, string>();
  for (const schedule of schedules) {
    const due = await readDueDates(tx, organisation, schedule, { today: date, from: today });
    const wanted = new Set(due.find((planned) => planned.date === date)?.wantedIds);
    for (const copy of copies) if (wanted.has(copy.id)) names.set(numberKey(copy), schedule.name);
  }
  return (job) => names.get(numberKey(job));
}
