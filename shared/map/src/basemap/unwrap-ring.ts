/** Shifts longitudes by 360 degrees where a ring crosses the antimeridian, which would otherwise draw a band. */
export function unwrapRing(ring: number[][]): number[][] {
  let previous = ring[0]?.[0] ?? 0;
  return ring.map(([lng = 0, lat = 0]) => {
    previous = lng + 360 * Math.round((previous - lng) / 360);
    return [previous, lat];
  });
}
