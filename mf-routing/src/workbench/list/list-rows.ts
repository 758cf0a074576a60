import type { PlanRoute, UnplannedJob } from '@kerbside/domain/routing/plan';
import { keyOf } from '../../plan/stop-key';

export type Section = 'unplanned' | 'deleted';

export type ListRow = { key: string } & (
  | { kind: 'section'; section: Section; jobIds: readonly string[]; isOpen: boolean }
  | { kind: 'unplanned'; entry: UnplannedJob }
  | { kind: 'deleted'; jobId: string }
  | { kind: 'route'; route: PlanRoute; isOpen: boolean }
  | { kind: 'stop'; route: PlanRoute; index: number }
  | { kind: 'start' | 'break' | 'end'; route: PlanRoute }
);

export const ROW_PIXELS: Record<ListRow['kind'], number> = {
  section: 36,
  unplanned: 84,
  deleted: 44,
  route: 52,
  stop: 44,
  start: 28,
  break: 28,
  end: 28,
};

/** Null when nothing is filtered. */
type Matching = ReadonlySet<string> | null;

/** A route's stops between its depots, or under a filter only those that match. */
export function stopRows(route: PlanRoute, matchingIds: Matching): ListRow[] {
  const waypoint = (kind: 'start' | 'break' | 'end'): ListRow[] =>
    matchingIds ? [] : [{ kind, route, key: `${kind} ${route.vehicle_id}` }];
  const breakBefore = (index: number) => (route.times?.break?.before_stop === index ? waypoint('break') : []);
  const stops = route.stops.flatMap((stop, index): ListRow[] =>
    matchingIds?.has(stop.job_id) === false
      ? []
      : [...breakBefore(index), { kind: 'stop', route, index, key: keyOf(stop) }],
  );
  return [...waypoint('start'), ...stops, ...breakBefore(route.stops.length), ...waypoint('end')];
}

interface Listing {
  routes: readonly PlanRoute[];
  unplanned: readonly UnplannedJob[];
  deletedIds: readonly string[];
  matchingIds: Matching;
  /** Whether to list a route even if none of its stops match. */
  isWanted(route: PlanRoute): boolean;
  openRouteId: string | undefined;
  openSections: Record<Section, boolean>;
}

/** Unplanned jobs first, then the routes, then the deleted jobs. */
export function listRows({
  routes,
  unplanned,
  deletedIds,
  matchingIds,
  isWanted,
  openRouteId,
  openSections,
}: Listing): ListRow[] {
  const matches = (id: string) => matchingIds?.has(id) ?? true;
  function section(name: Section, jobIds: readonly string[], rows: ListRow[]): ListRow[] {
    const isOpen = openSections[name];
    return jobIds.length > 0
      ? [{ kind: 'section', key: name, section: name, jobIds, isOpen }, ...(isOpen ? rows : [])]
      : [];
  }
  const waiting = unplanned.filter(({ job_id }) => matches(job_id));
  const deleted = deletedIds.filter(matches);

  return [
    ...section(
      'unplanned',
      waiting.map(({ job_id }) => job_id),
      waiting.map((entry) => ({ kind: 'unplanned', key: entry.job_id, entry })),
    ),
    ...routes.flatMap((route): ListRow[] => {
      const isOpen = route.vehicle_id === openRouteId || (matchingIds !== null && openRouteId === undefined);
      if (matchingIds && !isWanted(route) && !route.stops.some(({ job_id }) => matches(job_id))) return [];
      return [
        { kind: 'route', key: route.vehicle_id, route, isOpen },
        ...(isOpen ? stopRows(route, matchingIds) : []),
      ];
    }),
    ...section(
      'deleted',
      deleted,
      deleted.map((jobId) => ({ kind: 'deleted', key: `deleted ${jobId}`, jobId })),
    ),
  ];
}
