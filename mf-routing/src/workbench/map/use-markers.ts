import type { LatLng } from '@kerbside/domain/positions/distance';
import { visitOf } from '@kerbside/domain/routing/plan';
import { placeKey } from '@kerbside/domain/routing/travel';
import type { PlanLine, PlanMarker } from '@kerbside/map';
import { useMemo } from 'react';
import type { RoutePlanProgress } from '../../generated/endpoints';
import { keyOf } from '../../plan/stop-key';
import { useBench } from '../bench-context';
import { stopLook } from '../stop-look';

/** The markers of the plan as it stands, less those that a filter hides. */
export function useMarkers(showAddress: boolean): PlanMarker[] {
  const { routes, jobs, unplanned, problems, changes, sorting, matchingIds, colorOf } = useBench();
  return useMemo(() => {
    const shown = (id: string) => (matchingIds?.has(id) === false ? undefined : jobs.get(id));
    const planned = routes.flatMap((route) =>
      route.stops.flatMap((stop, index): PlanMarker | [] => {
        const job = shown(stop.job_id);
        const visit = job && visitOf(job, stop);
        if (!job || !visit?.place) return [];
        const { vehicle_id: routeId } = route;
        const look = stopLook({ problems, changes, sorting }, route, index);
        return {
          ...visit.place,
          ...look,
          id: keyOf(stop),
          routeId,
          color: colorOf(routeId),
          label: showAddress ? visit.address : job.do_number,
        };
      }),
    );
    const waiting = unplanned.flatMap(({ job_id: id }): PlanMarker | [] => {
      const job = shown(id);
      // Before the first run every job is unplanned, which is no cause for alarm.
      const tone = routes.some(({ stops }) => stops.length > 0) ? 'late' : null;
      return job?.place
        ? {
            ...job.place,
            id,
            routeId: null,
            color: null,
            sign: '!',
            tone,
            label: showAddress ? job.address : job.do_number,
          }
        : [];
    });
    return [...planned, ...waiting];
  }, [routes, jobs, unplanned, problems, changes, sorting, matchingIds, colorOf, showAddress]);
}

/** The optimiser's best routes so far, in straight lines, with the locked routes that it leaves alone. */
export function useBestSoFar(
  best: RoutePlanProgress['best'] | undefined,
  markers: PlanMarker[],
  lines: PlanLine[],
) {
  const { routes, jobs, colorOf } = useBench();
  return useMemo(() => {
    if (!best) return { markers, lines };
    const isLeftAlone = ({ routeId }: { routeId: string | null }) =>
      routes.some(({ vehicle_id, locked }) => locked && vehicle_id === routeId);
    const shown = { markers: markers.filter(isLeftAlone), lines: lines.filter(isLeftAlone) };
    for (const { vehicle_id: routeId, stops } of best.routes) {
      const route = routes.find(({ vehicle_id }) => vehicle_id === routeId);
      if (!route || stops.length === 0) continue;
      const color = colorOf(routeId);
      shown.lines.push({
        routeId,
        color,
        isStraight: true,
        path: [route.start, ...stops, ...(route.end ? [route.end] : [])],
      });
      for (const [index, stop] of stops.entries()) {
        const label = jobs.get(stop.job_id)?.do_number ?? '';
        shown.markers.push({
          ...stop,
          id: keyOf(stop),
          routeId,
          color,
          sign: String(index + 1),
          tone: null,
          label,
        });
      }
    }
    return shown;
  }, [best, markers, lines, routes, jobs, colorOf]);
}

export function useRouteEnds(): LatLng[] {
  const { base } = useBench().draft;
  return useMemo(() => {
    const ends = base.flatMap(({ routes }) =>
      routes.flatMap(({ start, end }) => (end ? [start, end] : [start])),
    );
    return [...new Map(ends.map((end) => [placeKey(end), end])).values()];
  }, [base]);
}
