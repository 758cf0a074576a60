import { isInArea } from '@kerbside/domain/geofences/area';
import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { factsNeeded, type JobFacts } from '@kerbside/domain/pricing/job-facts';
import { foldText } from '@kerbside/domain/pricing/rate-card';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { JobRow } from '../jobs/tables';
import { jobPlace, PLACE_COLUMNS } from '../jobs/views/job-place';
import type { Rates } from './read-rates';

const ALWAYS = ['id', 'do_number', 'type', 'status', 'pod_at', 'group_id', 'item_type'] as const;
const START_COLUMNS = [
  'depot',
  'pick_up_address',
  'pick_up_lat',
  'pick_up_lng',
  'pick_up_geocoded_lat',
  'pick_up_geocoded_lng',
] as const;

export type JobToPrice = Pick<JobRow, (typeof ALWAYS)[number]> &
  JobFacts & { attached_card_id: string | null };
type Places = Pick<JobRow, (typeof PLACE_COLUMNS)[number] | (typeof START_COLUMNS)[number]>;

/** The facts that are no column of the job. */
const LOOKED_UP: Partial<Record<string, Expression<unknown>>> = {
  items: sql`(select sum(quantity) from job_items where job_items.job_id = jobs.id)`,
  vehicle_mode: sql`(select coalesce(mode, 'car') from vehicles where vehicles.id = jobs.vehicle_id)`,
  waiting_minutes: sql`coalesce(
    (select hold_time from proofs where proofs.job_id = jobs.id and flag is null order by created_at desc limit 1),
    case when jobs.pod_at >= jobs.arrived_at then floor(extract(epoch from jobs.pod_at - jobs.arrived_at) / 60) end
  )`,
};

/** The facts that are worked out from other columns. */
const COLUMNS_OF: Partial<Record<string, readonly string[]>> = {
  distance_km: [...PLACE_COLUMNS, ...START_COLUMNS],
  geofences: PLACE_COLUMNS,
};

/** The pick-up; else the depot that the job names; else the default depot. */
function startOf(job: Places, { depots }: Rates): LatLng | null {
  if (job.pick_up_address) {
    return jobPlace({
      address_lat: job.pick_up_lat,
      address_lng: job.pick_up_lng,
      geocoded_lat: job.pick_up_geocoded_lat,
      geocoded_lng: job.pick_up_geocoded_lng,
    });
  }
  const named = depots.find(({ name }) => foldText(name) === foldText(job.depot ?? ''));
  return named ?? depots.find(({ is_default }) => is_default) ?? null;
}

/** The jobs that match a condition on `jobs`, with what these rates need to know of each, in one query. */
export async function readFacts(
  tx: TenantTransaction,
  rates: Rates,
  where: Expression<SqlBool>,
): Promise<JobToPrice[]> {
  const needed = factsNeeded([...rates.cards.values()]);
  const needs = { distance: needed.has('distance_km'), geofences: needed.has('geofences') };
  const names = new Set([...ALWAYS, ...[...needed].flatMap((fact) => COLUMNS_OF[fact] ?? fact)]);
  const columns = [...names].map(
    (name) => sql`${LOOKED_UP[name] ?? sql.ref(`jobs.${name}`)} as ${sql.id(name)}`,
  );
  // The attached cards are few, and have an index of their own.
  const { rows } = await sql<JobToPrice & Places>`select ${sql.join(columns)},
      (select attached_card_id from job_prices where job_id = jobs.id and attached_card_id is not null)
    from jobs where ${where}`.execute(tx.db);

  for (const job of rows) {
    job.is_failed = job.status === 'failed';
    const place = needs.distance || needs.geofences ? jobPlace(job) : null;
    const start = place && needs.distance ? startOf(job, rates) : null;
    job.distance_km = place && start ? distanceMeters(start, place) / 1000 : null;
    job.geofences =
      place && needs.geofences ? rates.geofences.filter(({ area }) => isInArea(area, place)) : null;
  }
  return rows;
}
