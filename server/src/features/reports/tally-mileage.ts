import type { Figures } from '@kerbside/domain/reports/figures';
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { toKilometers } from '../positions/mileage';
import { vehicleInScope } from '../vehicles/vehicle-access';
import type { ReportQuery } from './schemas';
import { selectManyJobs, type Tally } from './tally-figures';

/** The days on which each vehicle in reach sent positions, with the visits that it made. */
function selectDays(tx: TenantTransaction, actor: Actor, { from, to, vehicle_id }: ReportQuery) {
  // Joined to the days, the finished jobs are the figure `tracked_visits`, at the cost of one look-up a day.
  const visits = selectManyJobs(tx, actor, { dates: { from, to }, vehicle_id, figure: { name: 'finished' } })
    .select(['jobs.vehicle_id', 'jobs.date', sql<number>`count(*)`.as('visits')])
    .groupBy(['jobs.vehicle_id', 'jobs.date']);
  return tx.db
    .with(
      (cte) => cte('visits').materialized(),
      () => visits,
    )
    .selectFrom('vehicle_days as days')
    .innerJoin('vehicles', 'vehicles.id', 'days.vehicle_id')
    .leftJoin('visits', (join) =>
      join.onRef('visits.vehicle_id', '=', 'days.vehicle_id').onRef('visits.date', '=', 'days.date'),
    )
    .where('days.date', '>=', from)
    .where('days.date', '<=', to)
    .where(vehicleInScope(actor))
    .$if(Boolean(vehicle_id), (days) =>
      days.where(sql<boolean>`days.vehicle_id::text = lower(${vehicle_id})`),
    )
    .select([
      sql<number>`coalesce(sum(visits), 0)::int`.as('visits'),
      sql<number>`coalesce(sum(distance_meters), 0)`.as('meters'),
      sql<number>`coalesce(sum(moving_seconds), 0)`.as('seconds'),
      sql<number | null>`max(max_speed_kmh)`.as('speed'),
    ]);
}

interface Sums {
  visits: number;
  meters: number;
  seconds: number;
  speed: number | null;
}

const NO_SUMS: Sums = { visits: 0, meters: 0, seconds: 0, speed: null };

export const mileageFigures = ({ visits, meters, seconds, speed }: Sums = NO_SUMS): Figures => ({
  tracked_visits: visits,
  distance: toKilometers(meters),
  distance_per_visit: visits > 0 ? toKilometers(meters / visits) : null,
  moving_time: Math.round(seconds),
  top_speed: speed === null ? null : Math.round(speed),
});

export async function tallyMileage(tx: TenantTransaction, actor: Actor, query: ReportQuery): Promise<Tally> {
  const column = sql.ref(query.by === 'vehicle' ? 'days.vehicle_id' : 'days.date');
  const sums = await selectDays(tx, actor, query)
    .select(sql<string | null>`${column}::text`.as('key'))
    .groupBy(sql`rollup (${column})`)
    .execute();
  return {
    rows: sums.flatMap((row) =>
      row.key ? { key: row.key, name: row.key, figures: mileageFigures(row) } : [],
    ),
    total: mileageFigures(sums.find(({ key }) => key === null)),
  };
}

/** A line for each vehicle and day, as a mileage claim needs. */
export async function listMileage(tx: TenantTransaction, actor: Actor, query: ReportQuery) {
  const days = await selectDays(tx, actor, query)
    .select(['days.date', 'vehicles.name'])
    .groupBy(['days.date', 'days.vehicle_id', 'vehicles.name'])
    .orderBy('vehicles.name')
    .orderBy('days.date')
    .execute();
  return days.map((day) => ({ date: day.date, name: day.name, figures: mileageFigures(day) }));
}
