import { type Depot, useListDepotsQuery } from '../generated/endpoints';

const NONE: Depot[] = [];

export function useDepots() {
  const { data, isLoading, error, refetch } = useListDepotsQuery();
  const depots = data?.data ?? NONE;
  return { depots, defaultDepot: depots.find(({ is_default }) => is_default), isLoading, error, refetch };
}
