import { useGetVehicleCheckOverviewQuery } from './generated/endpoints';

/** Checks arrive live. This is for the vans' jobs, which change too often to follow, and for midnight. */
const REFRESH_MS = 60_000;

export function useOverview() {
  const { data, error } = useGetVehicleCheckOverviewQuery(undefined, { pollingInterval: REFRESH_MS });
  return { overview: data?.data, error };
}
