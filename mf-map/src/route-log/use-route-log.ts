import { skipToken } from '@kerbside/api';
import { useToday } from '@kerbside/platform';
import { type GetRouteLogApiResponse, useGetRouteLogQuery } from '../generated/endpoints';
import type { MapAddress } from '../live-map/use-map-address';

export type RouteLog = GetRouteLogApiResponse['data'];

const POLL_MS = 30_000;

/** The single vehicle's day, which grows while the day lasts. */
export function useRouteLog({ type, date, vehicleId, isSelecting }: MapAddress) {
  const isToday = date === useToday();
  const isWanted = type === 'single' && !isSelecting && vehicleId !== null;
  const { currentData, isFetching, error, refetch } = useGetRouteLogQuery(
    isWanted ? { id: vehicleId, date } : skipToken,
    {
      pollingInterval: isToday ? POLL_MS : 0,
      refetchOnMountOrArgChange: true,
    },
  );
  const log = isWanted ? currentData?.data : undefined;
  return { log, isLoading: isFetching && !log, error, refetch };
}
