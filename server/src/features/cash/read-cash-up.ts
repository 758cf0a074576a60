import { addFigures, DOOR_FIGURES, type DoorFigures } from '@kerbside/domain/cash/cash-up';
import { sumOf } from '@kerbside/domain/cash/money';
import { groupBy } from '@kerbside/domain/lists/group-by';
import { sql } from 'kysely';
import type { z } from 'zod';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { type CodLine, naturally, reachesDesk, readCashLines, selectCodJobs } from './cod-jobs';
import type { cashJobSchema, cashUpSchema } from './schemas';

function figuresView(figures: DoorFigures) {
  const numbers = DOOR_FIGURES.map((name) => [name, figures[name].toNumber()]);
  return Object.fromEntries(numbers) as Record<keyof DoorFigures, number>;
}

async function readDay(tx: TenantTransaction, actor: Actor, date: string): Promise<CodLine[]> {
  const day = { from: date, to: date };
  return readCashLines(tx, actor, await selectCodJobs(tx, actor, day).execute(), day);
}

/** The drivers who have lines or have handed something in. `handed_in` is null beyond the actor's reach. */
function readDesk(tx: TenantTransaction, actor: Actor, date: string, vehicleIds: string[]) {
  const isReached = reachesDesk(tx, actor, sql.ref('vehicles.id'), sql.val(date));
  const collections = sql`from cash_entries where kind = 'collection' and date = ${date} and vehicle_id = vehicles.id`;
  const handedIn = sql<
    string | null
  >`case when ${isReached} then (select coalesce(sum(amount), 0) ${collections}) end`;
  return tx.db
    .selectFrom('vehicles')
    .select(['id', 'name', handedIn.as('handed_in')])
    .where(sql<boolean>`(id = ${anyOf(vehicleIds)} or exists (select ${collections}) and ${isReached})`)
    .execute();
}

export async function readCashUp(
  tx: TenantTransaction,
  actor: Actor,
  date: string,
): Promise<z.infer<typeof cashUpSchema>> {
  const lines = await readDay(tx, actor, date);
  const linesOf = groupBy(lines, ({ vehicle_id }) => vehicle_id);
  const desk = await readDesk(
    tx,
    actor,
    date,
    [...linesOf.keys()].flatMap((id) => id ?? []),
  );
  desk.sort((one, other) => naturally(one.name, other.name));
  const nobody = linesOf.has(null) ? [{ id: null, name: null, handed_in: null }] : [];

  const drivers = [...desk, ...nobody].map(({ id, name, handed_in }) => {
    const own = linesOf.get(id) ?? [];
    const door = addFigures(own);
    const handedIn = handed_in === null ? null : sumOf([handed_in]);
    return { id, name, jobs: own.length, door, handedIn, deskDifference: handedIn?.minus(door.cash) ?? null };
  });
  const totalOf = (name: 'handedIn' | 'deskDifference') =>
    desk.some(({ handed_in }) => handed_in === null)
      ? null
      : sumOf(drivers.flatMap((driver) => driver[name] ?? [])).toNumber();

  return {
    drivers: drivers.map(({ id, name, jobs, door, handedIn, deskDifference }) => ({
      vehicle_id: id,
      vehicle_name: name,
      jobs,
      ...figuresView(door),
      handed_in: handedIn?.toNumber() ?? null,
      desk_difference: deskDifference?.toNumber() ?? null,
    })),
    total: {
      ...figuresView(addFigures(lines)),
      handed_in: totalOf('handedIn'),
      desk_difference: totalOf('deskDifference'),
    },
  };
}

/** The jobs behind one driver's figures. */
export async function readCashJobs(
  tx: TenantTransaction,
  actor: Actor,
  date: string,
  vehicleId: string | null,
): Promise<z.infer<typeof cashJobSchema>[]> {
  const lines = (await readDay(tx, actor, date)).filter((line) => line.vehicle_id === vehicleId);
  return lines.map(({ job, ...line }) => ({
    job_id: job.id,
    do_number: job.do_number,
    recipient: job.recipient,
    status: job.status,
    has_moved: job.is_deleted || job.date !== date || job.vehicle_id !== vehicleId,
    ...figuresView(line),
  }));
}
