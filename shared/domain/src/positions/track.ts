import { distanceMeters, type LatLng } from './distance';

export interface TimedPoint extends LatLng {
  /** When the fix was taken, not when it arrived. */
  trackedAt: Date;
}

/** No van goes faster. */
export const MAX_SPEED_KMH = 250;
const MAX_METERS_PER_SECOND = MAX_SPEED_KMH / 3.6;
/** A phone between tall buildings wanders this far without moving. */
const DRIFT_METERS = 150;
/** When this many dropped fixes in a row agree with each other, the fix before them was the wrong one. */
const FIXES_TO_OVERRULE = 5;

/** A receiver with no fix reports 0,0. */
export function isRealPlace({ lat, lng }: LatLng): boolean {
  return Math.abs(lat) <= 90 && Math.abs(lng) <= 180 && (lat !== 0 || lng !== 0);
}

/** The newest of a run of fixes that were out of reach of the marker, but not of each other. */
type Doubt = TimedPoint & { count: number };

interface Judgement {
  verdict: 'follows' | 'doubted' | 'overrules';
  doubts: number;
}

/** Whether to believe a fix that is newer than the last believed one, and the length of the run if not. */
export function judgeFix(last: TimedPoint, doubt: Doubt | null, fix: TimedPoint): Judgement {
  if (canReach(last, fix)) return { verdict: 'follows', doubts: 0 };
  const doubts = doubt && canReach(doubt, fix) ? doubt.count + 1 : 1;
  return { verdict: doubts < FIXES_TO_OVERRULE ? 'doubted' : 'overrules', doubts };
}

/** Orders fixes by their own time, and drops duplicates, 0,0 and impossible jumps. */
export function toTrack<Point extends TimedPoint>(fixes: readonly Point[]): Point[] {
  const track: Point[] = [];
  let doubt: Doubt | null = null;
  for (const fix of inTimeOrder(fixes)) {
    const { verdict, doubts }: Judgement = judgeFix(track.at(-1) ?? fix, doubt, fix);
    doubt = verdict === 'doubted' ? { ...fix, count: doubts } : null;
    if (!doubt) track.push(fix);
  }
  return track;
}

function inTimeOrder<Point extends TimedPoint>(fixes: readonly Point[]): Point[] {
  return fixes
    .filter((fix) => isRealPlace(fix) && !Number.isNaN(fix.trackedAt.getTime()))
    .sort((one, other) => secondsBetween(other, one))
    .filter((fix, index, sorted) => fix.trackedAt.getTime() !== sorted[index - 1]?.trackedAt.getTime());
}

function canReach(from: TimedPoint, to: TimedPoint): boolean {
  return distanceMeters(from, to) <= DRIFT_METERS + secondsBetween(from, to) * MAX_METERS_PER_SECOND;
}

export function secondsBetween(from: TimedPoint, to: TimedPoint): number {
  return (to.trackedAt.getTime() - from.trackedAt.getTime()) / 1000;
}
