import { isClosed } from '@kerbside/domain/jobs/job-status';
import { secondsOfDay } from '@kerbside/domain/roads/traffic';
import type { PlanJob, PlanRoute, SendMode, StopTimes } from '@kerbside/domain/routing/plan';
import type { Actor } from '../../../platform/actor';
import { isPlannable, type PlanningRow, toPlanJob } from '../plan-jobs';
import type { Place } from './write-places';

const LAST_MINUTE = 24 * 60 - 1;

/** When service starts, as HH:MM. */
export function etaOf({ arrival_seconds, wait_seconds }: StopTimes, adjustmentMinutes: number): string {
  const minutes = Math.floor((arrival_seconds + wait_seconds) / 60) + adjustmentMinutes;
  const within = Math.min(LAST_MINUTE, Math.max(0, minutes));
  return [Math.floor(within / 60), within % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

interface Sending {
  actor: Actor;
  mode: SendMode;
  jobs: Map<string, PlanJob>;
  /** The same jobs as they are now. */
  rows: Map<string, PlanningRow>;
  routeNames: Set<string>;
  adjustmentMinutes: number;
}

/**
 * The places of a route's jobs, by the order of their own stops. `others` are its vehicle's numbered jobs outside the
 * plan: the route follows those that are finished or due earlier, and those of a later trip make room for it.
 */
export function placeRoute(route: PlanRoute, others: PlanningRow[], sending: Sending) {
  const { actor, mode, jobs, rows, routeNames, adjustmentMinutes } = sending;
  const hasDriver = mode !== 'without_driver';
  const startSeconds = route.times?.start_seconds ?? 0;
  const isLater = ({ status, eta_time }: PlanningRow) =>
    !isClosed(status) && eta_time !== null && secondsOfDay(eta_time) > startSeconds;
  const numbered = hasDriver ? others.toSorted((a, b) => (a.job_sequence ?? 0) - (b.job_sequence ?? 0)) : [];
  let last = numbered.findLast((row) => !isLater(row))?.job_sequence ?? 0;

  const own = route.stops.flatMap(({ job_id, pickup }, index): Place[] => {
    const [seen, times] = [jobs.get(job_id), route.times?.stops[index]];
    if (pickup || !seen || !times) return [];
    return [
      {
        seen,
        vehicle_id: hasDriver ? route.vehicle_id : null,
        job_sequence: ++last,
        eta_time: etaOf(times, adjustmentMinutes),
        // With no driver, only the run number says which route a job is on. Someone's own is never replaced.
        runNumber: (current) =>
          (current === null ? !hasDriver : routeNames.has(current)) ? route.name : current,
        // In Transit and At Warehouse say where a parcel is, which a plan does not know better.
        release: mode === 'release' && rows.get(job_id)?.status === 'info_recv',
      },
    ];
  });
  const shifted = numbered
    .filter(isLater)
    .filter(isPlannable)
    .flatMap((row): Place[] => {
      const { vehicle_id, eta_time, job_sequence } = row;
      last = Math.max(last + 1, job_sequence ?? 0);
      return last === job_sequence
        ? []
        : [{ seen: toPlanJob(row, actor), vehicle_id, eta_time, job_sequence: last }];
    });
  return { own, shifted };
}
