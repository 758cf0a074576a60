import type { RoundStop } from '../rounds/round';

/**
 * Puts new stops among a van's own as a preview had them, although the van has moved on since: each goes before the
 * same stop as it did, or the next that is still to do, and never before `from`.
 */
export function placeAmong(
  own: readonly RoundStop[],
  from: number,
  added: readonly RoundStop[],
  previewedIds: readonly string[],
): RoundStop[] {
  const stops = [...own];
  const waiting = new Map(added.map((stop) => [stop.id, stop]));
  let place = stops.length;
  for (const id of previewedIds.toReversed()) {
    const stop = waiting.get(id);
    if (stop) stops.splice(place, 0, stop);
    waiting.delete(id);
    const index = stops.findIndex((other) => other.id === id);
    if (index >= 0) place = Math.max(from, index);
  }
  return stops;
}
