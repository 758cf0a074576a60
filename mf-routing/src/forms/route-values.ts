import { checkField } from '@kerbside/domain/fields/check-field';
import { problemKey } from '@kerbside/domain/fields/field-problem';
import { VEHICLE_MODES } from '@kerbside/domain/roads/vehicle-modes';
import {
  checkPlanName,
  checkRouteSetup,
  checkServiceMinutes,
  type SetupProblem,
} from '@kerbside/domain/routing/check-route';
import { LOAD_UNITS, type RouteSetup } from '@kerbside/domain/routing/plan';
import { VEHICLE_FIELDS, vehicleFieldLabelKey } from '@kerbside/domain/vehicles/vehicle-fields';
import type { TFunction } from 'i18next';

export const CAPACITY_FIELDS = LOAD_UNITS.map((unit) => `capacity_${unit}` as const);
const NUMBER_FIELDS = ['break_minutes', ...CAPACITY_FIELDS] as const;

/** Stands for a start or an end that is no depot of today's, and is left as it is. */
export const OTHER_PLACE = 'other';

type Source = Pick<
  RouteSetup,
  | 'name'
  | 'mode'
  | 'considers_traffic'
  | (typeof NUMBER_FIELDS)[number]
  | 'break_from'
  | 'break_to'
  | 'work_from'
  | 'work_to'
>;
export type RouteValues = ReturnType<typeof toRouteValues>;

/** `start` and `end` are depots' ids. */
export function toRouteValues(route: Source, ends: { start: string; end: string }, serviceMinutes: number) {
  const text = (value: string | number | null) => String(value ?? '');
  return {
    ...ends,
    name: route.name,
    mode: text(route.mode),
    considers_traffic: route.considers_traffic,
    work_from: route.work_from,
    work_to: route.work_to,
    break_from: text(route.break_from),
    break_to: text(route.break_to),
    break_minutes: text(route.break_minutes),
    capacity_kg: text(route.capacity_kg),
    capacity_m3: text(route.capacity_m3),
    capacity_units: text(route.capacity_units),
    service_minutes: text(serviceMinutes),
  };
}

export const toNumber = (text: string): number | null => (text.trim() === '' ? null : Number(text));

export function toRouteInput(values: RouteValues) {
  const toEnd = (id: string) => (id === OTHER_PLACE ? undefined : id ? { depot_id: id } : null);
  return {
    name: values.name,
    mode: VEHICLE_MODES.find((mode) => mode === values.mode),
    considers_traffic: values.considers_traffic,
    start: toEnd(values.start),
    end: toEnd(values.end),
    work_from: values.work_from || null,
    work_to: values.work_to || null,
    break_from: values.break_from || null,
    break_to: values.break_to || null,
    break_minutes: toNumber(values.break_minutes),
    capacity_kg: toNumber(values.capacity_kg),
    capacity_m3: toNumber(values.capacity_m3),
    capacity_units: toNumber(values.capacity_units),
  };
}

export function toErrors(problems: readonly SetupProblem[], t: TFunction): Record<string, string> {
  return Object.fromEntries(problems.map(({ field, key }) => [field, t(key)]));
}

/** By the server's own rules. */
export function validateRoute(values: RouteValues, t: TFunction): Record<string, string> {
  const badNumbers = NUMBER_FIELDS.flatMap((name) => {
    const { problem } = checkField(VEHICLE_FIELDS[name], values[name]);
    return problem
      ? [[name, t(problemKey(problem), { label: t(vehicleFieldLabelKey(name)), ...problem.params })]]
      : [];
  });
  const problems = [
    ...checkPlanName('single', values.name),
    ...checkRouteSetup({ ...toRouteInput(values), start: values.start }),
    ...checkServiceMinutes(toNumber(values.service_minutes)),
  ];
  return { ...toErrors(problems, t), ...Object.fromEntries(badNumbers) };
}
