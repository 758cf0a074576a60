import { checkWorkingDay, type WorkingDay } from '../vehicles/working-day';
import { ROUTING_LIMITS } from './limits';
import type { PlanKind } from './plan';

/** A field and the catalogue key of its message, which takes no parameters. */
export interface SetupProblem {
  field: string;
  key: string;
}

const TIME = /^([01]\d|2[0-3]):[0-5]\d$/;
const TIME_FIELDS = ['work_from', 'work_to', 'break_from', 'break_to'] as const;

const problem = (field: string, kind: string): SetupProblem => ({
  field,
  key: `domain:routing.checks.${kind}`,
});

export function checkPlanName(kind: PlanKind, name: string | null | undefined): SetupProblem[] {
  return name?.trim() ? [] : [problem('name', kind === 'single' ? 'blank_route_name' : 'blank_group_name')];
}

export function checkServiceMinutes(value: unknown): SetupProblem[] {
  const isValid =
    typeof value === 'number' &&
    Number.isInteger(value) &&
    value >= 0 &&
    value <= ROUTING_LIMITS.serviceMinutes;
  return isValid ? [] : [problem('service_minutes', 'service_time')];
}

export function checkDrivers(vehicleIds: readonly unknown[]): SetupProblem[] {
  return vehicleIds.some(Boolean) ? [] : [problem('vehicle_id', 'no_driver')];
}

function checkTimes(day: WorkingDay): SetupProblem[] {
  const malformed = TIME_FIELDS.filter((field) => day[field] && !TIME.test(day[field]));
  if (malformed.length > 0) return malformed.map((field) => problem(field, 'time_format'));
  if (!day.work_from || !day.work_to)
    return [problem(day.work_from ? 'work_to' : 'work_from', 'blank_window')];
  if (day.work_from > day.work_to) return [problem('work_from', 'window_reversed')];
  return checkWorkingDay(day);
}

/** A route's start, time window and break, as a form or a request has them. */
export function checkRouteSetup(setup: WorkingDay & { start: unknown }): SetupProblem[] {
  return [...(setup.start ? [] : [problem('start', 'no_start')]), ...checkTimes(setup)];
}
