import { DRIVER_OPEN_STATUSES, OUTCOMES } from '@kerbside/domain/jobs/job-status';
import { secondsOfDay } from '@kerbside/domain/roads/traffic';
import { sql } from 'kysely';
import { addSeconds } from '../../platform/clock';
import { anyOf, anyText } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Services } from '../../platform/services';
import { readOrganisation } from '../credentials/read-actor';
import { type DayClock, dayClock } from '../rounds/day-clock';
import { readRounds } from '../rounds/read-rounds';
import { etasOf, isAfterWindow } from '../rounds/round-etas';
import { RoundTimer, type TimedRound } from '../rounds/round-timer';
import { readRoutingSettings } from '../routing-settings/read-routing-settings';
import { undeletedVehicles } from '../vehicles/find-vehicles';
import { type EtaSubscriber, storeEtas } from './store-etas';
import type { LiveEta } from './tables';

/** A van that has begun no job counts as at work for this long after it last reported a position. */
export const SEEN_SECONDS = 15 * 60;
const VANS_AT_ONCE = 25;
const BEGUN_STATUSES = [...OUTCOMES, 'picked_up', 'head_to_delivery'];

/** The vans with work left today that give any sign of doing it. For the others the planned ETA is the best there is. */
async function findVansAtWork(tx: TenantTransaction, today: string, among?: string[]): Promise<string[]> {
  const rows = await tx.db
    .selectFrom('jobs')
    .select('vehicle_id')
    .where('date', '=', today)
    .where('deleted_at', 'is', null)
    .$if(among !== undefined, (query) => query.where('vehicle_id', '=', anyOf(among ?? [])))
    .groupBy('vehicle_id')
    .having(
      sql<boolean>`bool_or(status = ${anyText(DRIVER_OPEN_STATUSES)}) and (
        bool_or(status = ${anyText(BEGUN_STATUSES)} or pick_up_stage = 'heading')
        or vehicle_id in (select vehicle_id from last_positions where tracked_at > ${addSeconds(tx.now, -SEEN_SECONDS)})
      )`,
    )
    .execute();
  return rows.flatMap(({ vehicle_id }) => vehicle_id ?? []);
}

/** The vans that have these jobs today, or had them. */
async function findVansOf(tx: TenantTransaction, today: string, jobIds: string[]): Promise<string[]> {
  const { db } = tx;
  const rows = await db
    .selectFrom('jobs')
    .select('vehicle_id')
    .where('id', '=', anyOf(jobIds))
    .where('date', '=', today)
    .union(db.selectFrom('live_etas').select('vehicle_id').where('job_id', '=', anyOf(jobIds)))
    .execute();
  return rows.flatMap(({ vehicle_id }) => vehicle_id ?? []);
}

async function findWork(tx: TenantTransaction, jobIds?: string[]) {
  const organisation = await readOrganisation(tx);
  if (!organisation) return null;
  const { today } = dayClock(tx.now, organisation.timeZone);
  const among = jobIds && (await findVansOf(tx, today, jobIds));
  if (among?.length === 0) return null;

  const atWork = (await readRoutingSettings(tx)).live_eta ? await findVansAtWork(tx, today, among) : [];
  const stale = await tx.db
    .selectFrom('live_etas')
    .select('vehicle_id')
    .distinct()
    .where(sql<boolean>`not vehicle_id = ${anyOf(atWork)}`)
    .$if(among !== undefined, (query) => query.where('vehicle_id', '=', anyOf(among ?? [])))
    .execute();
  return { organisation, atWork, stale: stale.map(({ vehicle_id }) => vehicle_id) };
}

function toLiveEtas(timed: TimedRound, clock: DayClock): LiveEta[] {
  const { date, route, hasBegun } = timed.round;
  const etas = etasOf(timed);
  return timed.stops.flatMap((stop, index) => {
    const expected = etas[index] ?? null;
    if (expected === null || !stop.progress) return [];
    // Until it sets off, nothing says that the van will be earlier than it was planned to be.
    const seconds = Math.max(expected, hasBegun ? 0 : secondsOfDay(stop.progress.eta_time ?? '00:00'));
    const eta = clock.toInstant(seconds - (seconds % 60));
    return {
      job_id: stop.id,
      vehicle_id: route.vehicle_id,
      date,
      eta,
      is_late: isAfterWindow(stop, seconds),
    };
  });
}

interface Refresh {
  organisationId: string;
  /** Only the vans of these jobs; without it, all. */
  jobIds?: string[];
  subscribers: EtaSubscriber[];
}

export async function refreshEtas(services: Services, { organisationId, jobIds, subscribers }: Refresh) {
  const work = await services.inTenant(organisationId, (tx) => findWork(tx, jobIds));
  if (!work) return;
  const { organisation, atWork, stale } = work;

  for (let start = 0; start < atWork.length; start += VANS_AT_ONCE) {
    const ids = atWork.slice(start, start + VANS_AT_ONCE);
    const { clock, rounds } = await services.inTenant(organisationId, async (tx) => {
      const now = dayClock(tx.now, organisation.timeZone);
      const vehicles = await undeletedVehicles(tx).selectAll().where('id', '=', anyOf(ids)).execute();
      return {
        clock: now,
        rounds: await readRounds(tx, organisation, now.today, vehicles, { releasedOnly: true }),
      };
    });
    const timer = new RoundTimer(services, organisationId);
    const etas: LiveEta[] = [];
    for (const round of rounds) etas.push(...toLiveEtas(await timer.time(round), clock));
    await services.inTenant(organisationId, (tx) => storeEtas(tx, ids, etas, subscribers));
  }
  if (stale.length > 0)
    await services.inTenant(organisationId, (tx) => storeEtas(tx, stale, [], subscribers));
}
