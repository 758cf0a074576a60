import type { PlanRoute } from '@kerbside/domain/routing/plan';
import type { PlanGripHandle } from '@kerbside/map';
import type { Destination } from '../../plan/propose-move';
import { type Hours, indexAtTime } from '../../timeline/route-spans';

export interface Point {
  clientX: number;
  clientY: number;
}

/** What to spread on an element that takes a dragged stop. */
export const dropOn = {
  /** Its upper half means before that stop, and its lower half after. */
  stop: (vehicleId: string, index: number) => ({
    'data-drop': 'stop',
    'data-vehicle': vehicleId,
    'data-index': index,
  }),
  /** Without an index, the best place on the route. */
  route: (vehicleId: string, index?: number) => ({
    'data-drop': 'route',
    'data-vehicle': vehicleId,
    'data-index': index,
  }),
  track: (vehicleId: string, { fromSeconds, toSeconds }: Hours) => ({
    'data-drop': 'track',
    'data-vehicle': vehicleId,
    'data-from': fromSeconds,
    'data-to': toSeconds,
  }),
  unplanned: { 'data-drop': 'unplanned' },
  map: { 'data-drop': 'map' },
};

export function destinationAt(
  point: Point,
  routes: readonly PlanRoute[],
  map: PlanGripHandle | null,
): Destination | undefined {
  const element = document
    .elementFromPoint(point.clientX, point.clientY)
    ?.closest<HTMLElement>('[data-drop]');
  if (!element) return undefined;
  const { drop, vehicle, index, from, to } = element.dataset;
  if (drop === 'unplanned') return { vehicleId: null };
  const vehicleId = drop === 'map' ? map?.routeAt(point) : vehicle;
  if (!vehicleId) return undefined;

  const { top, height, left, width } = element.getBoundingClientRect();
  if (drop === 'stop') return { vehicleId, index: Number(index) + Number(point.clientY > top + height / 2) };
  if (drop !== 'track') return { vehicleId, index: index === undefined ? undefined : Number(index) };
  const seconds = Number(from) + ((point.clientX - left) / width) * (Number(to) - Number(from));
  const times = routes.find(({ vehicle_id }) => vehicle_id === vehicleId)?.times ?? null;
  return { vehicleId, index: indexAtTime(times, seconds) };
}

const EDGE_PIXELS = 32;
const MOST_PIXELS_A_FRAME = 14;

/** Scrolls a list whose top or bottom the pointer is near. True if it moved. */
export function scrollNearEdge({ clientX, clientY }: Point): boolean {
  const list = document.elementFromPoint(clientX, clientY)?.closest('[data-scrolls]');
  if (!list) return false;
  const { top, bottom } = list.getBoundingClientRect();
  const depth = Math.max(0, clientY - bottom + EDGE_PIXELS) - Math.max(0, top + EDGE_PIXELS - clientY);
  const before = list.scrollTop;
  list.scrollTop += (depth / EDGE_PIXELS) * MOST_PIXELS_A_FRAME;
  return list.scrollTop !== before;
}
