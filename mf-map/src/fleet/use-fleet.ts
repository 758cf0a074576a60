import { usePermission } from '@kerbside/platform';
import { useMemo } from 'react';
import { type ListVehiclesApiResponse, packageApi } from '../generated/endpoints';
import { patchLiveList, wholeListTag } from './patch-live-list';

export type Vehicle = ListVehiclesApiResponse['data'][number];

const PAGE_SIZE = 500;
/** Mileage, battery and the last contact of a phone with no GPS change unannounced, so they are asked for. */
const POLL_MS = 60_000;

const byName = new Intl.Collator(undefined, { numeric: true });

const fleetApi = packageApi.injectEndpoints({
  overrideExisting: 'throw',
  endpoints: (build) => ({
    mfMapFleet: build.query<Vehicle[], string>({
      async queryFn(date, _api, _options, baseQuery) {
        const vehicles: Vehicle[] = [];
        for (let page = 1; ; page++) {
          const params = { date, page, sort: 'name', limit: PAGE_SIZE };
          const { data, error } = await baseQuery({ url: '/vehicles', params });
          if (error) return { error };
          const reply = data as ListVehiclesApiResponse;
          vehicles.push(...reply.data);
          if (!reply.links.next) return { data: vehicles };
        }
      },
      providesTags: wholeListTag('Vehicle'),
      onCacheEntryAdded: (date, { dispatch, getCacheEntry, updateCachedData, cacheEntryRemoved }) =>
        patchLiveList({
          tag: 'Vehicle',
          async fetchRows(ids) {
            const search = { date, ids: ids.join(), page: 1, limit: PAGE_SIZE };
            const once = { subscribe: false, forceRefetch: true };
            return (await dispatch(packageApi.endpoints.mfMapListVehicles.initiate(search, once)).unwrap())
              .data;
          },
          readRows: () => (getCacheEntry().isLoading ? undefined : getCacheEntry().data),
          writeRows: (rows) =>
            updateCachedData(() => rows.sort((one, other) => byName.compare(one.name, other.name))),
          onFailure: () => dispatch(packageApi.util.invalidateTags(wholeListTag('Vehicle'))),
          removed: cacheEntryRemoved,
        }),
    }),
  }),
});

/** Every vehicle, with its progress on a date. Nothing is fetched for a user who may not see vehicles. */
export function useFleet(date: string) {
  const skip = !usePermission('vehicles.view');
  const query = fleetApi.useMfMapFleetQuery(date, {
    skip,
    pollingInterval: POLL_MS,
    // Positions bypass the cache, so what another screen left in it is behind.
    refetchOnMountOrArgChange: true,
  });
  const { currentData: data, isFetching, isError, error, refetch } = query;
  const active = useMemo(() => data?.filter(({ disabled }) => !disabled) ?? [], [data]);
  return { data, active, isLoading: isFetching && !data, isError, error, refetch };
}
