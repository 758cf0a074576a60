import type { Plan, RouteOrder } from '../problem/plan';
import type { Job, Problem, TimeWindow, TravelMatrix, Vehicle } from '../problem/problem';

export const MINUTE = 60;
export const HOUR = 3600;

/** A straight road on which location n is n km from the depot, driven at a kilometre a minute. */
export function lineMatrix(lengthKm = 130, secondsPerKm = MINUTE) {
  const grid = (perKm: number): (number | null)[][] =>
    Array.from({ length: lengthKm + 1 }, (_, from) =>
      Array.from({ length: lengthKm + 1 }, (_, to) => Math.abs(from - to) * perKm),
    );
  return { seconds: grid(secondsPerKm), meters: grid(1000) } satisfies TravelMatrix;
}

export function van(id: string, fields: Partial<Vehicle> = {}): Vehicle {
  return { id, start: 0, end: 0, ...fields };
}

export function job(id: string, km: number, fields: Partial<Job> = {}): Job {
  return { id, location: km, ...fields };
}

export function lineProblem(vehicles: Vehicle[], jobs: Job[], fields: Partial<Problem> = {}): Problem {
  return { matrices: { car: lineMatrix() }, vehicles, jobs, ...fields };
}

export function hours(from: number, to: number): TimeWindow {
  return { fromSeconds: from * HOUR, toSeconds: to * HOUR };
}

/** Stops are job ids; `^a` is the pickup of job a. */
export function order(vehicleId: string, ...stops: string[]): RouteOrder {
  return {
    vehicleId,
    stops: stops.map((stop) =>
      stop.startsWith('^') ? { jobId: stop.slice(1), pickup: true } : { jobId: stop },
    ),
  };
}

/** Each vehicle's stops, written as for `order`. */
export function stopsByVehicle({ routes }: Pick<Plan, 'routes'>): Record<string, string[]> {
  return Object.fromEntries(
    routes.map((route) => [
      route.vehicleId,
      route.stops.map((stop) => `${stop.pickup ? '^' : ''}${stop.jobId}`),
    ]),
  );
}
