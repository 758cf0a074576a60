import { addDays, dateInZone } from '@kerbside/domain/dates/calendar-date';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Feature } from '../../platform/feature';
import type { Task } from '../../platform/queue/task';
import type { Services } from '../../platform/services';
import { listDailyRuns } from '../credentials/daily-runs';
import { readOrganisation } from '../credentials/read-actor';
import type { DailyChore } from './daily-chore';

const taskName = ({ name }: DailyChore) => `daily-${name}`;

/** Takes a chore one step further. Answers whether today's work has more to it. */
export async function stepChore(tx: TenantTransaction, chore: DailyChore): Promise<boolean> {
  await tx.lock(taskName(chore));
  const organisation = await readOrganisation(tx);
  if (!organisation) return false;
  const today = dateInZone(tx.now, organisation.timeZone);
  const run = await tx.db
    .selectFrom('daily_runs')
    .selectAll()
    .where('chore', '=', chore.name)
    .executeTakeFirst();
  const lastDate = run?.finished_date ?? addDays(today, -1);
  if (lastDate >= today) return false;

  const resumeAt = run?.started_date === today ? run.cursor : null;
  const cursor = await chore.step(tx, { organisation, today, lastDate, cursor: resumeAt });
  const progress = { started_date: today, finished_date: cursor === null ? today : lastDate, cursor };
  await tx.db
    .insertInto('daily_runs')
    .values({ chore: chore.name, ...progress })
    .onConflict((conflict) => conflict.columns(['organisation_id', 'chore']).doUpdateSet(progress))
    .execute();
  return cursor !== null;
}

function choreTask(chore: DailyChore): Task<object> {
  const name = taskName(chore);
  return {
    name,
    run: (_data, { inTenant }) =>
      inTenant(async (tx) => {
        if (await stepChore(tx, chore)) tx.enqueue({ name }, {});
      }),
  };
}

/** Compares dates, not hours, so neither a clock change nor a missed midnight skips or repeats a day. */
export async function queueDueChores(services: Services, chores: DailyChore[]): Promise<void> {
  for (const chore of chores) {
    for (const { id, time_zone, created_at, finished_date } of await listDailyRuns(services, chore.name)) {
      const isDue =
        (finished_date ?? dateInZone(created_at, time_zone)) < dateInZone(services.clock(), time_zone);
      if (isDue) await services.inTenant(id, async (tx) => tx.enqueue({ name: taskName(chore) }, {}));
    }
  }
}

export function createDailyFeature({ chores }: { chores: DailyChore[] }): Feature {
  return {
    tasks: chores.map(choreTask),
    // Every zone's midnight falls on one of these minutes.
    schedules: [
      { name: 'daily-chores', cron: '*/5 * * * *', run: (services) => queueDueChores(services, chores) },
    ],
  };
}
