import { provideTags } from '@kerbside/api';
import { usePermission } from '@kerbside/platform';
import { type ListVehiclesApiResponse, packageApi } from '../generated/endpoints';

export type Vehicle = ListVehiclesApiResponse['data'][number];

const PAGE_SIZE = 500;
/** A phone that is in touch but sends no position announces nothing, so its last contact has to be asked for. */
const CONTACT_CHECK_MS = 60_000;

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
      providesTags: provideTags(['Vehicle']),
    }),
  }),
});

/** Every vehicle, with its progress on a date. Nothing is fetched for a user who may not see vehicles. */
export function useFleet(date: string) {
  const skip = !usePermission('vehicles.view');
  return fleetApi.useMfMapFleetQuery(date, {
    skip,
    pollingInterval: CONTACT_CHECK_MS,
    // Positions bypass the cache, so what another screen left in it is behind.
    refetchOnMountOrArgChange: true,
  });
}
