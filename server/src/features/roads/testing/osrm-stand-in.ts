import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import type { ReceivedRequest, StandInReply } from '@kerbside/tooling/http-stand-in';

/** The stand-in has roads south of 60° north, and an island with no bridge east of 11° east. */
const isOnMap = ({ lat }: LatLng) => lat < 60;
const isOnIsland = ({ lng }: LatLng) => lng > 11;
const METERS_A_SECOND = 20;

/** Google's published example of a polyline, which at six decimals is a tenth of its usual coordinates. */
const GEOMETRY = '_p~iF~ps|U_ulLnnqC_mqNvxq`@';

const refuse = (code: string) => ({ status: 400, body: { code, message: code } });

/** Answers as an OSRM server does, and refuses what one would. Roads are straight, and twice as long without tolls. */
export function answerAsOsrm({ url }: ReceivedRequest, maxCells = 10_000): StandInReply {
  const [, service, path] = /^\/(table|route)\/v1\/driving\/([-\d.,;]+)$/.exec(url.pathname) ?? [];
  if (!path) return refuse('InvalidUrl');
  const query = Object.fromEntries(url.searchParams);
  const points = path.split(';').map((pair) => {
    const [lng = 0, lat = 0] = pair.split(',').map(Number);
    return { lat, lng };
  });
  const meters = (from: LatLng, to: LatLng) =>
    isOnIsland(from) === isOnIsland(to)
      ? distanceMeters(from, to) * (query.exclude === 'toll' ? 2 : 1)
      : null;

  if (service === 'route') {
    const [from, to] = points;
    if (!from || !to || query.geometries !== 'polyline6') return refuse('InvalidOptions');
    const distance = meters(from, to);
    if (distance === null) return refuse('NoRoute');
    return {
      body: { code: 'Ok', routes: [{ distance, duration: distance / METERS_A_SECOND, geometry: GEOMETRY }] },
    };
  }

  const pick = (list = '') => list.split(';').flatMap((index) => points[Number(index)] ?? []);
  const [sources, targets] = [pick(query.sources), pick(query.destinations)];
  if (query.annotations !== 'duration,distance') return refuse('InvalidOptions');
  if (sources.length * targets.length > maxCells) return refuse('TooBig');
  const distances = sources.map((from) => targets.map((to) => meters(from, to)));
  return {
    body: {
      code: 'Ok',
      distances,
      durations: distances.map((row) => row.map((distance) => distance && distance / METERS_A_SECOND)),
      destinations: targets.map((point) => ({ distance: isOnMap(point) ? 4 : 900_000 })),
    },
  };
}
