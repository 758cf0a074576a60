import { type DistanceUnit, toKilometers } from '@kerbside/domain/organisation/units';
import type { JobFacts } from '@kerbside/domain/pricing/job-facts';
import { PRICING_LIMITS, UNITS_OF } from '@kerbside/domain/pricing/rate-card';
import type { VehicleMode } from '@kerbside/domain/roads/vehicle-modes';
import { readFigure } from './typed-figures';

const MAX_TEST_JOBS = 10_000;

export const FIGURE_FACTS = [
  'weight',
  'cubic_meter',
  'parcel_length',
  'parcel_width',
  'parcel_height',
  ...UNITS_OF.quantity,
  'distance_km',
  'waiting_minutes',
  'payment_amount',
] as const;

/** The made-up job of a calculation test, as typed. */
export const TEST_JOB = {
  ...(Object.fromEntries(FIGURE_FACTS.map((name) => [name, ''])) as Record<
    (typeof FIGURE_FACTS)[number],
    string
  >),
  zone: '',
  vehicle_mode: 'car' as VehicleMode,
  geofence: '',
  tags: [] as string[],
  is_failed: false,
  base_price: '10',
  job_count: '100',
};
export type TestJob = typeof TEST_JOB;

function readWithin(text: string, max: number): number | null {
  const figure = readFigure(text);
  return figure !== null && figure >= 0 && figure <= max ? figure : null;
}

const limitOf = (name: string) => (name === 'job_count' ? MAX_TEST_JOBS : PRICING_LIMITS.figure);

/** The figures that were typed and cannot be used, each with its largest value. */
export function findBadFigures(job: TestJob): [name: string, max: number][] {
  return [...FIGURE_FACTS, 'base_price' as const, 'job_count' as const]
    .filter((name) => job[name].trim() && readWithin(job[name], limitOf(name)) === null)
    .map((name) => [name, limitOf(name)]);
}

export function readTestJob(
  job: TestJob,
  geofences: { id: string; name: string }[],
  distanceUnit: DistanceUnit,
) {
  const figure = (name: (typeof FIGURE_FACTS)[number] | 'base_price' | 'job_count') =>
    readWithin(job[name], limitOf(name));
  const distance = figure('distance_km');
  const facts: JobFacts = {
    ...Object.fromEntries(FIGURE_FACTS.map((name) => [name, figure(name)])),
    distance_km: distance && toKilometers(distance, distanceUnit),
    zone: job.zone.trim(),
    vehicle_mode: job.vehicle_mode,
    geofences: geofences.filter(({ id }) => id === job.geofence),
    tags: job.tags,
    is_failed: job.is_failed,
  };
  return { facts, basePrice: figure('base_price') ?? 0, jobCount: Math.floor(figure('job_count') ?? 0) };
}
