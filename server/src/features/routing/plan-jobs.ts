import { isDeepStrictEqual } from 'node:util';
import { capacityUse, LOAD_FIELDS } from '@kerbside/domain/jobs/job-load';
import { isClosed, isOutcome } from '@kerbside/domain/jobs/job-status';
import { awaitsPickUp } from '@kerbside/domain/jobs/pick-up';
import { readTimeWindow } from '@kerbside/domain/jobs/time-window';
import type { JobChange, PlanJob, PlanVisit } from '@kerbside/domain/routing/plan';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { inScope } from '../jobs/job-access';
import type { JobRow } from '../jobs/tables';
import { jobPlace, PLACE_COLUMNS } from '../jobs/views/job-place';
import type { Plan } from './tables';

const COLUMNS = [
  ...PLACE_COLUMNS,
  ...LOAD_FIELDS,
  ...([
    'id',
    'do_number',
    'type',
    'date',
    'status',
    'address',
    'deliver_to_collect_from',
    'company_name',
  ] as const),
  ...([
    'window_from',
    'window_to',
    'service_time',
    'priority',
    'zone',
    'group_id',
    'contractor_group_id',
  ] as const),
  ...(['vehicle_id', 'job_sequence', 'eta_time', 'geocoding_status', 'pick_up_geocoding_status'] as const),
  ...(['pick_up_stage', 'pick_up_address', 'pick_up_time', 'pick_up_lat', 'pick_up_lng'] as const),
  ...(['pick_up_geocoded_lat', 'pick_up_geocoded_lng'] as const),
];

/** As much of a job's row as planning reads. */
export type PlanningRow = Pick<JobRow, (typeof COLUMNS)[number]>;

const EVERY_CAPACITY = { capacity_kg: 0, capacity_m3: 0, capacity_units: 0 };

/** The undeleted jobs that an actor reaches, in the order of entry. */
export function selectPlanningRows({ db }: TenantTransaction, actor: Actor) {
  return db
    .selectFrom('jobs')
    .select(COLUMNS)
    .where('deleted_at', 'is', null)
    .where(inScope(actor))
    .orderBy('id');
}

export async function readPlanningRows(tx: TenantTransaction, actor: Actor, ids: string[]) {
  const rows =
    ids.length > 0 ? await selectPlanningRows(tx, actor).where('id', '=', anyOf(ids)).execute() : [];
  return new Map<string, PlanningRow>(rows.map((row) => [row.id, row]));
}

export const isPlannable = ({ status }: PlanningRow): boolean => !isClosed(status) && status !== 'on_hold';

/** Its parcel is in a van, or the van is on its way to it. */
export const isUnderWay = ({ status, pick_up_stage }: PlanningRow): boolean =>
  status === 'picked_up' || status === 'head_to_delivery' || pick_up_stage === 'heading';

function pickUpOf(row: PlanningRow): PlanVisit {
  const window = readTimeWindow(row.pick_up_time ?? '');
  return {
    address: row.pick_up_address ?? '',
    place: jobPlace({
      address_lat: row.pick_up_lat,
      address_lng: row.pick_up_lng,
      geocoded_lat: row.pick_up_geocoded_lat,
      geocoded_lng: row.pick_up_geocoded_lng,
    }),
    window_from: window?.from ?? null,
    window_to: window?.to ?? null,
  };
}

export function toPlanJob(row: PlanningRow, { organisation }: Actor): PlanJob {
  const { id, do_number, type, address, window_from, window_to, priority, zone } = row;
  const [kg = 0, m3 = 0, units = 0] = capacityUse(EVERY_CAPACITY, [row], organisation.weightUnit).map(
    ({ used }) => used,
  );
  return {
    ...{ id, do_number, type, address, window_from, window_to, priority, zone },
    recipient: row.deliver_to_collect_from ?? row.company_name,
    place: jobPlace(row),
    service_minutes: row.service_time,
    load: { kg, m3, units },
    group_id: row.group_id,
    contractor_group_id: row.contractor_group_id,
    pick_up: awaitsPickUp(row) ? pickUpOf(row) : null,
    vehicle_id: row.vehicle_id,
    job_sequence: row.job_sequence,
  };
}

/** Only what a plan rests on counts: a new phone number or recipient is no reason to plan again. */
export function changeOf(
  seen: PlanJob,
  row: PlanningRow | undefined,
  date: string,
  actor: Actor,
): JobChange | null {
  if (!row) return 'deleted';
  if (isClosed(row.status)) return 'finished';
  const now = { ...toPlanJob(row, actor), do_number: seen.do_number, recipient: seen.recipient };
  if (row.pick_up_stage === 'done') now.pick_up = seen.pick_up;
  return isPlannable(row) && row.date === date && isDeepStrictEqual(now, seen) ? null : 'changed';
}

/** The vehicles that were given their routes and have finished a stop of them. */
function startedVehicles({ routes }: Pick<Plan, 'routes'>, rows: Map<string, PlanningRow>): Set<string> {
  const started = routes.filter(({ sent, stops, vehicle_id }) =>
    stops.some(({ job_id }) => {
      const row = rows.get(job_id);
      return sent && row?.vehicle_id === vehicle_id && isOutcome(row.status);
    }),
  );
  return new Set(started.map(({ vehicle_id }) => vehicle_id));
}

/** How a plan's jobs stand now. */
export async function readStanding(tx: TenantTransaction, actor: Actor, plan: Plan) {
  const ids = plan.jobs.map(({ id }) => id);
  const rows = await readPlanningRows(tx, actor, ids);
  return { rows, started: startedVehicles(plan, rows) };
}

export const jobsById = ({ jobs }: Pick<Plan, 'jobs'>) => new Map(jobs.map((job) => [job.id, job]));
