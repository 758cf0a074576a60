import type { LatLng } from '@kerbside/domain/positions/distance';
import { type House, roundDegrees, type Street } from '../index/index-format';
import { numberKey, numbersWithin } from '../text/house-numbers';
import type { TypedNumber } from './find-number';

/** The houses that bear a number. One mapped as "5" comes before one mapped as "3-7". */
export function findHouses({ houses }: Street, number: TypedNumber | null): House[] {
  for (const key of number?.keys ?? []) {
    const same = houses.filter((house) => numberKey(house.number) === key);
    const found =
      same.length > 0 ? same : houses.filter((house) => numbersWithin(house.number).includes(key));
    if (found.length > 0) return found;
  }
  return [];
}

/** Where an unmapped number probably is: between its neighbours on the same side, else mid-street. */
export function estimatePosition(street: Street, number: TypedNumber | null): LatLng {
  const wanted = number?.value ?? Number.NaN;
  const numbered = street.houses.map((house) => ({ ...house, value: Number.parseInt(house.number, 10) }));
  const sameSide = numbered.filter(({ value }) => value % 2 === wanted % 2);
  const neighbours = (sameSide.length > 0 ? sameSide : numbered).sort((a, b) => a.value - b.value);
  const below = neighbours.findLast(({ value }) => value <= wanted);
  const above = neighbours.find(({ value }) => value >= wanted);
  const [from, to] = [below ?? above ?? street, above ?? below ?? street];
  const share =
    below && above && above.value > below.value ? (wanted - below.value) / (above.value - below.value) : 0;
  return {
    lat: roundDegrees(from.lat + (to.lat - from.lat) * share),
    lng: roundDegrees(from.lng + (to.lng - from.lng) * share),
  };
}
