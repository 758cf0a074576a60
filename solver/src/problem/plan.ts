import type { StopRef } from './problem';

/** Which stops a vehicle makes, in order. A `TimedRoute` is one too. */
export interface RouteOrder {
  vehicleId: string;
  stops: readonly StopRef[];
}

export interface TimedStop extends StopRef {
  location: number;
  /** The leg that leads here. */
  driveSeconds: number;
  distanceMeters: number;
  arrivalSeconds: number;
  waitSeconds: number;
  departureSeconds: number;
  /** What is on board on leaving. */
  load: Record<string, number>;
}

export interface TimedBreak {
  /** The break falls on the way to this stop; `stops.length` means on the way to the end. */
  beforeStopIndex: number;
  startSeconds: number;
  endSeconds: number;
}

export type EligibilityRule = 'lock' | 'zone' | 'group' | 'tags';

interface AtStop {
  stopIndex: number;
  jobId: string;
}

/** A broken rule. Where `stopIndex` is optional, its absence means the route's start or its last leg. */
export type Violation = { vehicleId: string } & (
  | ({ kind: 'window'; lateSeconds: number } & AtStop)
  | ({ kind: 'capacity'; dimension: string; excess: number } & Partial<AtStop>)
  | { kind: 'shift'; lateSeconds: number }
  | { kind: 'duration'; excessSeconds: number }
  | { kind: 'max-stops'; excessStops: number }
  | ({ kind: 'ineligible'; rule: EligibilityRule } & AtStop)
  | ({ kind: 'unreachable' } & Partial<AtStop>)
  | ({ kind: 'pickup-order' } & AtStop)
  | ({ kind: 'duplicate' } & AtStop)
  | ({ kind: 'frozen' } & AtStop)
);

export interface Totals {
  /** Driving in the objective's unit, plus fixed costs and the balance term. */
  cost: number;
  distanceMeters: number;
  driveSeconds: number;
  serviceSeconds: number;
  waitSeconds: number;
  durationSeconds: number;
}

export interface TimedRoute extends RouteOrder, Totals {
  stops: TimedStop[];
  startSeconds: number;
  endSeconds: number;
  /** What is on board at the start. */
  startLoad: Record<string, number>;
  /** Absent when the vehicle has no break, or can take it before leaving or after finishing. */
  break?: TimedBreak;
  violations: Violation[];
}

export interface Evaluation extends Totals {
  routes: TimedRoute[];
  violations: Violation[];
}

export type UnplannedReason = 'no-eligible-vehicle' | 'unreachable' | 'capacity' | 'window' | 'shift';

export interface UnplannedJob {
  jobId: string;
  reason: UnplannedReason;
  /** The job would not fit even if it were the only one to plan, so moving others cannot help. */
  evenAlone: boolean;
}

/** The routes of the vehicles in use, in the problem's order, and the jobs that are on none of them. */
export interface Plan extends Evaluation {
  unplanned: UnplannedJob[];
}
