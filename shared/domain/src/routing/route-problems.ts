import type { LoadUnit } from './plan';

/** The first four are the transfer errors and the insert warnings of the same names. */
export const ROUTE_PROBLEMS = ['job_window', 'route_window', 'group', 'capacity', 'zone', 'no_road'] as const;
export type RouteProblemKind = (typeof ROUTE_PROBLEMS)[number];

/** A rule that a route breaks. */
export interface RouteProblem {
  kind: RouteProblemKind;
  /** Null for the route as a whole. */
  job_id: string | null;
  /** Seconds of lateness, or the load over the capacity. Otherwise 1. */
  amount: number;
  unit: LoadUnit | null;
}

/** As much of the solver's `Violation` as is needed here. */
export interface Violation {
  kind: string;
  jobId?: string;
  rule?: string;
  dimension?: string;
  lateSeconds?: number;
  excess?: number;
}

const KINDS: Partial<Record<string, RouteProblemKind>> = {
  window: 'job_window',
  shift: 'route_window',
  capacity: 'capacity',
  ineligible: 'group',
  unreachable: 'no_road',
};

/** Nothing for a violation that no saved order can have, such as a drop before its pick-up. */
export function toRouteProblem(violation: Violation): RouteProblem | null {
  const kind = violation.rule === 'zone' ? 'zone' : KINDS[violation.kind];
  if (!kind) return null;
  return {
    kind,
    job_id: violation.jobId ?? null,
    amount: violation.lateSeconds ?? violation.excess ?? 1,
    unit: (violation.dimension as LoadUnit | undefined) ?? null,
  };
}

/** What a change is to blame for: a route that was late already may stay as late. */
export function worsenedProblems(
  before: readonly RouteProblem[],
  after: readonly RouteProblem[],
): RouteProblemKind[] {
  const isAsBad = (old: RouteProblem, { kind, job_id, unit, amount }: RouteProblem) =>
    old.kind === kind &&
    old.amount >= amount &&
    (kind === 'capacity' ? old.unit === unit : old.job_id === job_id);
  const worse = after.filter((problem) => !before.some((old) => isAsBad(old, problem)));
  return ROUTE_PROBLEMS.filter((kind) => worse.some((problem) => problem.kind === kind));
}

export const transferErrorKey = (kind: RouteProblemKind): string => `domain:routing.transferErrors.${kind}`;
export const insertWarningKey = (kind: RouteProblemKind): string => `domain:routing.insertWarnings.${kind}`;
