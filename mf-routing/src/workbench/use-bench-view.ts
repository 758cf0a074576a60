import type { PlanRoute } from '@kerbside/domain/routing/plan';
import { useUrlState } from '@kerbside/platform';
import { useMemo } from 'react';
import { useLocation } from 'react-router-dom';

export const LIST_FILTERS = ['all', 'planned', 'exceptions'] as const;
export type ListFilter = (typeof LIST_FILTERS)[number];

export const isTransferPath = (pathname: string): boolean => pathname.endsWith('/transfer');

/** What the address says: the route that is open, the filter, and on the transfer screen the other route. */
export function useBenchView(routes: readonly PlanRoute[]) {
  const { read, change } = useUrlState<'route' | 'to' | 'with' | 'filter' | 'query'>();
  const isTransfer = isTransferPath(useLocation().pathname);
  const isSingle = routes.length === 1;
  const ids = routes.map(({ vehicle_id }) => vehicle_id);
  const routeId = ids.find((id) => id === read('route')) ?? (isSingle || isTransfer ? ids[0] : undefined);
  const others = isTransfer ? ids.filter((id) => id !== routeId) : [];
  const toId = others.find((id) => id === read('to')) ?? others[0];

  return {
    isTransfer,
    isSingle,
    routeId,
    toId,
    focusedIds: useMemo(() => [routeId, toId].filter((id) => id !== undefined), [routeId, toId]),
    filter: LIST_FILTERS.find((name) => name === read('filter')) ?? 'all',
    query: read('query') ?? '',
    change,
    toggleRoute(id: string) {
      if (!isTransfer) change({ route: id === routeId ? null : id });
      else if (id !== routeId) change({ to: id });
    },
  };
}
