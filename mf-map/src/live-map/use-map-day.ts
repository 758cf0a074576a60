import { useMemo } from 'react';
import { patchLiveList, wholeListTag } from '../fleet/patch-live-list';
import { useFleet } from '../fleet/use-fleet';
import { type ListMapJobsApiResponse, packageApi } from '../generated/endpoints';
import { filterJobs, groupOf, type MapJob } from './map-jobs';
import type { MapAddress } from './use-map-address';

const NONE: never[] = [];

const dayApi = packageApi.injectEndpoints({
  overrideExisting: 'throw',
  endpoints: (build) => ({
    mfMapDay: build.query<MapJob[], string>({
      query: (date) => ({ url: '/jobs/map', params: { date } }),
      transformResponse: (reply: ListMapJobsApiResponse) => reply.data,
      providesTags: wholeListTag('Job'),
      onCacheEntryAdded: (date, { dispatch, getCacheEntry, updateCachedData, cacheEntryRemoved }) =>
        patchLiveList({
          tag: 'Job',
          async fetchRows(ids) {
            const once = { subscribe: false, forceRefetch: true };
            const asking = packageApi.endpoints.mfMapListMapJobs.initiate({ date, ids: ids.join() }, once);
            return (await dispatch(asking).unwrap()).data;
          },
          readRows: () => (getCacheEntry().isLoading ? undefined : getCacheEntry().data),
          writeRows: (rows) => updateCachedData(() => rows),
          onFailure: () => dispatch(packageApi.util.invalidateTags(wholeListTag('Job'))),
          removed: cacheEntryRemoved,
        }),
    }),
  }),
});

const inRouteOrder = (one: MapJob, other: MapJob) =>
  (one.job_sequence ?? Number.MAX_SAFE_INTEGER) - (other.job_sequence ?? Number.MAX_SAFE_INTEGER);

/** The day's jobs and the fleet, narrowed as the address says. The map and the list both draw from this. */
export function useMapDay({ date, status, query, onlyUnplaced, vehicleId, groupId }: MapAddress) {
  const jobsQuery = dayApi.useMfMapDayQuery(date);
  const fleetQuery = useFleet(date);
  const dayJobs = jobsQuery.currentData;

  const counted = useMemo(() => {
    const found = dayJobs && filterJobs(dayJobs, { query, onlyUnplaced, vehicleId, groupId });
    return vehicleId ? found?.sort(inRouteOrder) : found;
  }, [dayJobs, query, onlyUnplaced, vehicleId, groupId]);
  const jobs = useMemo(
    () => counted?.filter((job) => !status || groupOf(job) === status) ?? NONE,
    [counted, status],
  );
  const vehicles = useMemo(
    () =>
      fleetQuery.active.filter(
        ({ groups }) => !groupId || groups.length === 0 || groups.some(({ id }) => id === groupId),
      ),
    [fleetQuery.active, groupId],
  );
  const chosenVehicle = fleetQuery.data?.find(({ id }) => id === vehicleId);
  return { jobsQuery, fleetQuery, dayJobs, counted, jobs, vehicles, chosenVehicle };
}

export type MapDay = ReturnType<typeof useMapDay>;
