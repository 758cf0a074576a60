import { OUTCOMES } from '@kerbside/domain/jobs/job-status';
import { sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { anyText } from '../../../platform/database/any-of';
import { canSeeField } from '../job-access';
import { liveEtaColumn } from './live-eta';

/** Waiting on nobody's van, so never late. */
const STOPPED = ['on_hold', 'return', 'cancelled'];

/**
 * `late` once the last minute of the window, or of the day, has passed before an outcome; `expected_late` while
 * the live ETA, or without one the planned, is after the window; otherwise null. All on the organisation's wall clock.
 */
export function latenessOf(actor: Actor, now: Date) {
  type Lateness = 'late' | 'expected_late' | null;
  if (!canSeeField(actor, 'lateness') || !canSeeField(actor, 'time_window')) return sql<Lateness>`null::text`;

  const zone = actor.organisation.timeZone;
  const end = sql`jobs.date + coalesce(jobs.window_to::time, time '23:59') + interval '1 minute'`;
  const arrivesAfter = canSeeField(actor, 'eta_time')
    ? sql`jobs.window_to is not null and coalesce(${liveEtaColumn('is_late')}, jobs.eta_time > jobs.window_to)`
    : sql`false`;

  return sql<Lateness>`(case
    when jobs.status = ${anyText(STOPPED)} then null
    when jobs.status = ${anyText(OUTCOMES)}
      then case when jobs.pod_at at time zone ${zone} >= ${end} then 'late' end
    when ${now.toISOString()}::timestamptz at time zone ${zone} >= ${end} then 'late'
    when ${arrivesAfter} then 'expected_late'
  end)`;
}
