/** The most stops that one problem may have. A job with a pick-up leg counts as two. */
export const MAX_STOPS = 5000;

/** Marks a leg that cannot be driven in a flat grid. Every real time and distance is below it. */
export const UNREACHABLE = 1_000_000_000;

/**
 * A square table from location (row) to location (column): either rows, where `null` means no way through
 * and fractions are rounded, or the same rows laid end to end, which large problems should prefer.
 */
export type Grid = Int32Array | readonly (readonly (number | null)[])[];

/** Travel between all locations for one vehicle mode. Neither grid needs to be symmetric. */
export interface TravelMatrix {
  seconds: Grid;
  /** Needed for the `distance` objective. Without it, distances are reported as 0. */
  meters?: Grid;
}

/** Whole seconds on a clock of the caller's choice, usually from midnight. Both ends are included. */
export interface TimeWindow {
  fromSeconds: number;
  toSeconds: number;
}

/** Amounts by dimension, such as `{ kg: 12.5, m3: 0.2 }`. They are exact to six decimals. */
export type Load = Readonly<Record<string, number>>;

/** A place to stop. */
export interface Visit {
  /** A row of the matrices. */
  location: number;
  /** Service starts inside it. A vehicle that is early waits. */
  window?: TimeWindow;
  serviceSeconds?: number;
}

export interface Job extends Visit {
  id: string;
  /** A delivery (the default) is on board from the start; a collection stays on board to the end. */
  kind?: 'delivery' | 'collection';
  /** Where a delivery is fetched, earlier on the same route, instead of being on board from the start. */
  pickup?: Visit;
  load?: Load;
  /** When not everything fits, one job outweighs any number with a lower priority. The default is 0. */
  priority?: number;
  zone?: string;
  group?: string;
  /** The vehicle must have all of these. */
  tags?: readonly string[];
  /** The only vehicle that may serve the job. A lock overrides zone, group and tags, and outranks priority. */
  lockedTo?: string;
}

/** One stop of a job: its pick-up leg, or else the job's own location. */
export interface StopRef {
  jobId: string;
  pickup?: boolean;
}

/** A rest that starts and ends inside its window. It may interrupt a drive, but not a service. */
export interface Break {
  window: TimeWindow;
  durationSeconds: number;
}

export interface Vehicle {
  id: string;
  /** A key of `Problem.matrices`. It may be left out when there is only one. */
  mode?: string;
  /** Without a start, the route begins at its first stop. */
  start?: number;
  /** Without an end, the route is open: it finishes at its last stop. */
  end?: number;
  /** The earliest departure and the latest finish. The default is from 0, without end. */
  shift?: TimeWindow;
  /** For a vehicle that is already out. Others leave later when that saves waiting. */
  departsAtShiftStart?: boolean;
  /** The longest time from departure to finish. */
  maxDurationSeconds?: number;
  break?: Break;
  /** A dimension that is left out is unlimited. */
  capacity?: Load;
  maxStops?: number;
  /** The cost of using the vehicle at all, in the objective's unit. */
  fixedCost?: number;
  /** When given, the vehicle takes only jobs of these zones and jobs without a zone. */
  zones?: readonly string[];
  /** When given, the vehicle takes only jobs of these groups and jobs without a group. */
  groups?: readonly string[];
  tags?: readonly string[];
  /** The route starts with exactly these stops, whatever rule they break. Their jobs are locked to it. */
  frozen?: readonly StopRef[];
}

export interface Problem {
  /** Travel by vehicle mode. All matrices number the same locations. */
  matrices: Readonly<Record<string, TravelMatrix>>;
  vehicles: readonly Vehicle[];
  jobs: readonly Job[];
  /** What to minimise: seconds of driving (the default) or metres. */
  objective?: 'time' | 'distance';
  /** From 0, the shortest plan (the default), to 1, even days. */
  balance?: number;
}
