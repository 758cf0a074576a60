import type { LatLng } from '@kerbside/domain/positions/distance';
import { type PlanRoute, routePoints } from '@kerbside/domain/routing/plan';
import { placeKey } from '@kerbside/domain/routing/travel';
import type { PlanLine } from '@kerbside/map';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useGetRouteLineMutation } from '../../generated/endpoints';
import { ownerOf } from '../../plan/use-route-timers';
import { useBench } from '../bench-context';

type Drawn = Pick<PlanLine, 'path' | 'isStraight'> & { isWhole: boolean };

function legsOf({ mode }: PlanRoute, points: readonly LatLng[]) {
  return points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    return { key: `${mode} ${placeKey(from)} ${placeKey(to)}`, straight: [from, to] };
  });
}

const createRoads = () => ({
  /** Kept by leg, so that after a move only the new legs are straight until their roads arrive. */
  legs: new Map<string, readonly LatLng[]>(),
  drawn: new WeakMap<PlanRoute['stops'], Drawn>(),
  asked: new WeakSet<PlanRoute['stops']>(),
});

/** Each route's line along the roads. They are fetched one at a time, the open route's first. */
export function useRoadLines(isWanted: boolean): PlanLine[] {
  const { routes, jobs, draft, view, colorOf } = useBench();
  const [getLine] = useGetRouteLineMutation({ selectFromResult: () => ({}) });
  const roads = useMemo(createRoads, [draft.epoch]);
  const [arrivals, setArrivals] = useState(0);
  const [isFetching, setFetching] = useState(false);

  const lines = useMemo(() => {
    function draw(route: PlanRoute): Drawn {
      const legs = legsOf(route, routePoints(route, jobs));
      const known = legs.filter(({ key }) => roads.legs.has(key)).length;
      const path = legs.flatMap(({ key, straight }) => roads.legs.get(key) ?? straight);
      return { path, isStraight: known < legs.length / 2, isWhole: known === legs.length };
    }
    return routes.flatMap((route) => {
      if (route.stops.length === 0) return [];
      const line = roads.drawn.get(route.stops) ?? draw(route);
      roads.drawn.set(route.stops, line);
      return { ...line, route, routeId: route.vehicle_id, color: colorOf(route.vehicle_id) };
    });
  }, [routes, jobs, roads, colorOf, arrivals]);

  const missing = lines.filter(
    ({ isWhole, route }) =>
      !isWhole &&
      !roads.asked.has(route.stops) &&
      ownerOf(draft.base, route.vehicle_id).source !== 'estimate',
  );
  const next = (missing.find(({ routeId }) => view.focusedIds.includes(routeId)) ?? missing[0])?.route;
  const fetchLine = useEffectEvent(async (route: PlanRoute) => {
    const { vehicle_id, stops } = route;
    roads.asked.add(stops);
    setFetching(true);
    const reply = (
      await getLine({ id: ownerOf(draft.base, vehicle_id).id, body: { data: { vehicle_id, stops } } })
    ).data?.data;
    const legs = legsOf(route, routePoints(route, jobs));
    if (reply && reply.source !== 'estimate' && reply.legs.length === legs.length) {
      for (const [index, { key, straight }] of legs.entries())
        roads.legs.set(key, reply.legs[index] ?? straight);
      roads.drawn.delete(stops);
      setArrivals((count) => count + 1);
    }
    setFetching(false);
  });
  useEffect(() => {
    if (isWanted && next && !isFetching) void fetchLine(next);
  }, [isWanted, next, isFetching]);

  return lines;
}
