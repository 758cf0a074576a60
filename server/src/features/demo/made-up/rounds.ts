import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import type { Random } from './random';
import { type House, houseAt, TOWN_RADIUS_METERS } from './streets';

/** A slice of the town, as fractions of the way round it. */
interface Sector {
  from: number;
  to: number;
}

export function pickHouses(
  random: Random,
  depot: LatLng,
  count: number,
  { from, to }: Sector = { from: 0, to: 1 },
): House[] {
  return Array.from({ length: count }, () => {
    const angle = 2 * Math.PI * (from + random.fraction() * (to - from));
    const radius = TOWN_RADIUS_METERS * Math.sqrt(random.fraction());
    return houseAt(depot, { east: radius * Math.sin(angle), north: radius * Math.cos(angle) });
  });
}

/** From the depot, always on to the nearest house that is left. */
export function inDrivingOrder(depot: LatLng, houses: House[]): House[] {
  const [left, round]: [House[], House[]] = [[...houses], []];
  while (left.length > 0) {
    const here = round.at(-1)?.place ?? depot;
    left.sort((a, b) => distanceMeters(here, a.place) - distanceMeters(here, b.place));
    round.push(...left.splice(0, 1));
  }
  return round;
}
