import { visitOf } from '@kerbside/domain/routing/plan';
import { type MapHandle, useRouteColor } from '@kerbside/map';
import { errorMessage } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { useCallback, useEffect, useMemo, useReducer, useRef, useState } from 'react';
import type { RoutePlan } from '../generated/endpoints';
import type { Plans } from '../plan/arrangement';
import { INITIAL_SCREEN, type RoutingEvent, routingScreen, stateOfPlan } from '../plan/routing-state';
import { jobIdOf, keyOf } from '../plan/stop-key';
import { useDraft } from '../plan/use-draft';
import { usePlanWrites } from '../plan/use-plan-writes';
import type { Point } from './drag/drop-target';
import { useStopDrag } from './drag/use-stop-drag';
import { createSignal } from './signal';
import { useBenchView } from './use-bench-view';
import { useMoves } from './use-moves';
import { usePlanIndex } from './use-plan-index';

export type Bench = ReturnType<typeof useBenchState>;

export type BenchDialog =
  | { kind: 'move'; keys: readonly string[] }
  | { kind: 'send'; vehicleId?: string }
  | { kind: 'add' | 'settings' | 'rename' | 'delete' };

type Modifiers = Partial<Pick<MouseEvent, 'ctrlKey' | 'metaKey' | 'shiftKey'>>;

function openPlan(plan: RoutePlan) {
  const events: RoutingEvent[] = [
    { type: 'routeSelected', id: plan.id },
    { type: 'entered', state: stateOfPlan(plan) },
  ];
  return events.reduce(routingScreen, INITIAL_SCREEN);
}

export function useBenchState(latest: Plans, refetch: () => void) {
  const toast = useToast();
  const [dialog, showDialog] = useState<BenchDialog>();
  const [screen, dispatch] = useReducer(routingScreen, latest[0], openPlan);
  const draft = useDraft(latest, dialog !== undefined || screen.panel?.kind === 'vehicle');
  const writes = usePlanWrites(draft, refetch);
  const [plan] = draft.base;
  const { routes } = draft.arrangement;
  const view = useBenchView(routes);
  const index = usePlanIndex(draft, latest, view.filter, view.query);
  const { jobs, positions, changes } = index;
  const moves = useMoves(draft, jobs, changes.started);
  const drag = useStopDrag(routes, moves);
  const [hover] = useState(() => createSignal<string | null>(null));
  const map = useRef<MapHandle>(null);

  const planState = stateOfPlan(plan);
  // Sorting is of one route, so it ends with any change of mode.
  useEffect(() => dispatch({ type: 'entered', state: planState }), [planState, view.isTransfer]);
  const isSorting = screen.state === 'routeSortingState';
  const sortedKeys = isSorting ? screen.selectedKeys : null;
  const sorting = useMemo(
    () => sortedKeys && { routeId: view.routeId, sortedKeys },
    [sortedKeys, view.routeId],
  );
  const canEdit = !screen.showsProgress && !writes.task;

  const routeColor = useRouteColor();
  const vehicleIds = routes.map(({ vehicle_id }) => vehicle_id).join();
  const colorIndexes = useMemo(
    () => new Map(vehicleIds.split(',').map((id, place) => [id, place])),
    [vehicleIds],
  );
  const colorOf = useCallback(
    (id: string) => routeColor(colorIndexes.get(id) ?? 0),
    [routeColor, colorIndexes],
  );

  function placeOf(key: string) {
    const job = jobs.get(jobIdOf(key));
    return job && visitOf(job, { job_id: job.id, pickup: key !== job.id }).place;
  }

  /** A click on a stop, wherever it is shown. */
  function choose(key: string, { ctrlKey, metaKey, shiftKey }: Modifiers = {}) {
    const [here, last] = [positions.get(key), positions.get(screen.selectedKeys.at(-1) ?? '')];
    if (isSorting)
      return here?.route.vehicle_id === view.routeId ? dispatch({ type: 'stopToggled', key }) : undefined;
    if (shiftKey && here && here.route === last?.route) {
      const between = here.route.stops.slice(
        Math.min(here.index, last.index),
        Math.max(here.index, last.index) + 1,
      );
      return dispatch({
        type: 'stopsSelected',
        keys: [...new Set([...screen.selectedKeys, ...between.map(keyOf)])],
      });
    }
    if (ctrlKey || metaKey || view.isTransfer) return dispatch({ type: 'stopToggled', key });
    dispatch({ type: 'stopsSelected', keys: [key] });
    if (here && here.route.vehicle_id !== view.routeId) view.change({ route: here.route.vehicle_id });
    const place = placeOf(key);
    if (place) map.current?.reveal(place);
  }

  /** The stops that an action on this one is for: the whole selection, in route order, if it is part of it. */
  function keysWith(key: string): readonly string[] {
    const placeOnRoute = (each: string) => positions.get(each)?.index ?? 0;
    const { selectedKeys } = screen;
    return selectedKeys.includes(key)
      ? selectedKeys.toSorted((a, b) => placeOnRoute(a) - placeOnRoute(b))
      : [key];
  }

  return {
    ...index,
    ...{ plan, latest, refetch, routes, draft, writes, view, moves, drag, hover, map, colorOf },
    ...{ screen, dispatch, isSorting, sorting, canEdit, dialog, showDialog, choose, keysWith },
    /** Two single routes are open together, and can only exchange jobs. */
    isPair: draft.base.length > 1,
    toggleSorting: () => dispatch({ type: 'entered', state: isSorting ? planState : 'routeSortingState' }),
    pressStop(key: string, point: Point) {
      if (canEdit && !isSorting) drag.press(keysWith(key), point);
    },
    /** For a write that has no form to show its refusal in. */
    attempt(write: Promise<unknown>, done?: string) {
      write.then(
        () => done && toast({ message: done }),
        (error) => toast({ message: errorMessage(error), severity: 'error' }),
      );
    },
  };
}
