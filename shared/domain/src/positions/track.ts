import { distanceMeters, type LatLng } from './distance';

export interface TimedPoint extends LatLng {
  /** When the fix was taken, not when it arrived. */
  trackedAt: Date;
}

export interface Track<Point> {
  /** The believable fixes, oldest first. The marker stands on the last. */
  points: Point[];
  distanceMeters: number;
}

const MAX_METERS_PER_SECOND = 250 / 3.6;
/** A phone between tall buildings wanders this far without moving. */
const DRIFT_METERS = 150;
/** When this many dropped fixes in a row agree with each other, the fix before them was the wrong one. */
export const FIXES_TO_OVERRULE = 5;

/** A receiver with no fix reports 0,0. */
export function isRealPlace({ lat, lng }: LatLng): boolean {
  return Math.abs(lat) <= 90 && Math.abs(lng) <= 180 && (lat !== 0 || lng !== 0);
}

/** Orders fixes by their own time, and drops duplicates, 0,0 and impossible jumps. */
export function toTrack<Point extends TimedPoint>(fixes: readonly Point[]): Track<Point> {
  const track: Track<Point> = { points: [], distanceMeters: 0 };
  let doubted: Point[] = [];
  for (const fix of inTimeOrder(fixes)) {
    const last = track.points.at(-1);
    if (last && !canReach(last, fix)) {
      const lastDoubted = doubted.at(-1);
      doubted = lastDoubted && canReach(lastDoubted, fix) ? [...doubted, fix] : [fix];
      if (doubted.length < FIXES_TO_OVERRULE) continue;
    } else if (last) {
      track.distanceMeters += distanceMeters(last, fix);
    }
    track.points.push(fix);
    doubted = [];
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

function secondsBetween(from: TimedPoint, to: TimedPoint): number {
  return (to.trackedAt.getTime() - from.trackedAt.getTime()) / 1000;
}
