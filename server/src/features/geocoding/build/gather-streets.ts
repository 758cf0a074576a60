import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { type House, roundDegrees, type Street } from '../index/index-format';
import { townKeys } from '../text/place-keys';
import { readStreetName, signatureOf } from '../text/street-name';
import { toTexts } from '../text/words';
import { type Points, Texts } from './columns';
import { addTo, byFrequency, cluster, meanOf } from './geometry';
import type { Extract } from './read-extract';
import type { SettledPoint, Surroundings } from './surroundings';

const ROAD_GAP_DEGREES = 0.005;
/** A shop's node inside its building's outline is the same address. */
const SAME_HOUSE_METERS = 25;

/** The rows of each street name, however it is spelt. A linked list in one array keeps this small. */
function* rowsByName(points: Points): Generator<number[]> {
  const signatures = new Texts();
  const signatureIds = new Int32Array(points.texts.all.length);
  const lastRows = new Int32Array(points.texts.all.length + 1).fill(-1);
  const earlierRows = new Int32Array(points.length);
  for (let row = 0; row < points.length; row++) {
    const textId = points.streetIdAt(row);
    const id =
      signatureIds[textId] ||
      signatures.idOf(signatureOf(readStreetName(toTexts(points.texts.all[textId] ?? ''))));
    signatureIds[textId] = id;
    earlierRows[row] = lastRows[id] ?? -1;
    lastRows[id] = row;
  }
  for (const last of lastRows) {
    const rows: number[] = [];
    for (let row = last; row >= 0; row = earlierRows[row] ?? -1) rows.push(row);
    if (rows.length > 0) yield rows.reverse();
  }
}

function housesOf(points: SettledPoint[]): House[] {
  const byNumber = new Map<string, House[]>();
  for (const { number, lat, lng, postcode } of points) {
    const house = { number, lat, lng, postcode: postcode || null };
    const isRepeat = byNumber.get(number)?.some((other) => distanceMeters(other, house) < SAME_HOUSE_METERS);
    if (number && !isRepeat) addTo(byNumber, number, house);
  }
  return [...byNumber.values()]
    .flat()
    .sort((a, b) => Number.parseInt(a.number, 10) - Number.parseInt(b.number, 10));
}

/** The mean of a bent street lies off it, so this is the point nearest to the mean. */
function middleOf(points: LatLng[]): LatLng {
  const mean = meanOf(points);
  const { lat, lng } = points.reduce((best, point) =>
    distanceMeters(point, mean) < distanceMeters(best, mean) ? point : best,
  );
  return { lat: roundDegrees(lat), lng: roundDegrees(lng) };
}

function toStreet(points: SettledPoint[], road: number, { otherNames }: Extract): Street {
  const ranked = (field: 'street' | 'town' | 'municipality' | 'postcode' | 'country') =>
    byFrequency(points.map((point) => point[field]));
  const names = ranked('street');
  const townNames = new Set(points.flatMap((point) => point.townNames));
  return {
    ...middleOf(points),
    names: [...new Set([...names, ...names.flatMap((name) => otherNames.get(name) ?? [])])],
    road,
    town: ranked('town')[0] ?? null,
    municipality: ranked('municipality')[0] ?? null,
    townKeys: [...new Set([...townNames].flatMap(townKeys))],
    postcodes: ranked('postcode'),
    country: ranked('country')[0] ?? null,
    houses: housesOf(points),
  };
}

/** Makes a street of the points that share a name, join up and lie in one town. */
export function* gatherStreets(extract: Extract, surroundings: Surroundings) {
  let road = 0;
  let pointsDone = 0;
  for (const rows of rowsByName(extract.points)) {
    const points = rows.map((row) => extract.points.at(row));
    for (const joined of cluster(points, ROAD_GAP_DEGREES)) {
      road += 1;
      pointsDone += joined.length;
      const stretches = new Map<string, SettledPoint[]>();
      for (const point of joined.map((raw) => surroundings.settle(raw)))
        addTo(stretches, `${point.town}\n${point.municipality}`, point);
      for (const stretch of stretches.values())
        yield { street: toStreet(stretch, road, extract), share: pointsDone / extract.points.length };
    }
  }
}
