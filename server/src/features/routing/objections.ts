import {
  isLocated,
  LOAD_UNITS,
  type LoadUnit,
  type PlanJob,
  type PlanRoute,
} from '@kerbside/domain/routing/plan';
import { ApiError, type FieldError } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { PlanningRow } from './plan-jobs';

type Kind =
  | 'unreleased'
  | 'left_out'
  | 'unlocated'
  | 'no_capacity'
  | 'over_capacity'
  | 'unplanned'
  | 'reassigned'
  | 'broken_rules';

/** Something that a dispatcher should hear of, and may overrule with `force`. None, with a count of nought. */
export function objection(kind: Kind, count: number, params: Record<string, string> = {}): FieldError[] {
  const text = message(`routing.objections.${kind}`, { count, ...params });
  return count > 0 ? [{ field: 'force', codes: ['needs_force', kind], message: text }] : [];
}

export function raiseObjections(objections: FieldError[]): void {
  if (objections.length > 0)
    throw new ApiError('update_failed', objections.map((each) => each.message).join(' '), objections);
}

export function cannotBeGeocoded(job: PlanJob, row: PlanningRow | undefined): boolean {
  return (
    !isLocated(job) && row?.geocoding_status !== 'waiting' && row?.pick_up_geocoding_status !== 'waiting'
  );
}

/** The least room that some jobs need: deliveries are all on board at the start, and collections at the end. */
export function leastRoom(jobs: PlanJob[], unit: LoadUnit): number {
  const total = (type: PlanJob['type']) =>
    jobs.reduce((sum, job) => (job.type === type && !job.pick_up ? sum + job.load[unit] : sum), 0);
  return Number(Math.max(total('Delivery'), total('Collection')).toFixed(6));
}

export function capacityObjections(routes: PlanRoute[], jobs: PlanJob[]): FieldError[] {
  const units = LOAD_UNITS.filter((unit) => jobs.some(({ load }) => load[unit] > 0));
  const unlimited = routes.filter((route) => units.every((unit) => route[`capacity_${unit}`] === null));
  return [
    ...objection('no_capacity', units.length > 0 ? unlimited.length : 0),
    ...units.flatMap((unit) => {
      const room = routes.reduce((sum, route) => sum + (route[`capacity_${unit}`] ?? Infinity), 0);
      const excess = Number((leastRoom(jobs, unit) - room).toFixed(3));
      return objection('over_capacity', excess, { unit: message(`routing.units.${unit}`) });
    }),
  ];
}
