import type { RoutePlan } from '../generated/endpoints';

/** The `route` states are one driver's and the `vrp` states a fleet's, which shares the first three. */
type RoutingState =
  | 'routeCreateState'
  | 'routeInitState'
  | 'routePlanningState'
  | 'routePlannedState'
  | 'routeSortingState'
  | 'routeFailedState'
  | 'vrpToBeConfirmedState'
  | 'vrpAssignedState'
  | 'vrpFailedState';

/** There is only ever one, so opening any closes the other two. */
export type EditPanel =
  | { kind: 'job'; jobId: string }
  | { kind: 'address'; jobId: string; isPickUp: boolean }
  | { kind: 'vehicle'; vehicleId: string };

interface RoutingScreen {
  state: RoutingState;
  runRouteId: string | null;
  showsProgress: boolean;
  panel: EditPanel | null;
  /** The keys of the chosen stops, the active one last. While sorting, they are the new order. */
  selectedKeys: readonly string[];
}

export type RoutingEvent =
  | { type: 'routeSelected'; id: string }
  | { type: 'entered'; state: RoutingState }
  | { type: 'panelOpened'; panel: EditPanel }
  | { type: 'panelClosed' }
  | { type: 'stopsSelected'; keys: readonly string[] }
  | { type: 'stopToggled'; key: string }
  | { type: 'jobDeleted' };

export const INITIAL_SCREEN: RoutingScreen = {
  state: 'routeCreateState',
  runRouteId: null,
  showsProgress: false,
  panel: null,
  selectedKeys: [],
};

/** The state that the server's word on a plan puts the screen in. Only sorting is the screen's own. */
export function stateOfPlan({
  kind,
  status,
  routes,
}: Pick<RoutePlan, 'kind' | 'status' | 'routes'>): RoutingState {
  if (status === 'draft') return 'routeInitState';
  if (status === 'planning') return 'routePlanningState';
  if (kind === 'single') return status === 'failed' ? 'routeFailedState' : 'routePlannedState';
  if (status === 'failed') return 'vrpFailedState';
  const driven = routes.filter(({ stops }) => stops.length > 0);
  return driven.length > 0 && driven.every(({ sent }) => sent) ? 'vrpAssignedState' : 'vrpToBeConfirmedState';
}

function enter(screen: RoutingScreen, state: RoutingState): RoutingScreen {
  return { ...screen, state, showsProgress: state === 'routePlanningState', panel: null, selectedKeys: [] };
}

export function routingScreen(screen: RoutingScreen, event: RoutingEvent): RoutingScreen {
  const { selectedKeys } = screen;
  switch (event.type) {
    case 'routeSelected':
      return enter({ ...screen, runRouteId: event.id }, 'routeInitState');
    case 'entered':
      return enter(screen, event.state);
    case 'panelOpened':
      return { ...screen, panel: event.panel };
    case 'panelClosed':
      return { ...screen, panel: null };
    case 'stopsSelected':
      return { ...screen, selectedKeys: event.keys };
    case 'stopToggled': {
      const others = selectedKeys.filter((key) => key !== event.key);
      return {
        ...screen,
        selectedKeys: others.length < selectedKeys.length ? others : [...others, event.key],
      };
    }
    case 'jobDeleted':
      return { ...screen, panel: screen.panel?.kind === 'vehicle' ? screen.panel : null, selectedKeys: [] };
  }
}
