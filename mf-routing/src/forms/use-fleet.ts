import { MAX_PAGE_SIZE } from '@kerbside/domain/jobs/job-limits';
import { planningOf } from '@kerbside/domain/vehicles/routing-settings';
import { useDepots } from '../depots/use-depots';
import { useGetRoutingDefaultsQuery, useListVehiclesQuery } from '../generated/endpoints';

export type Fleet = NonNullable<ReturnType<typeof useFleet>['fleet']>;

const byName = new Intl.Collator(undefined, { numeric: true });

/** The active vehicles as a new plan would take them, with the organisation's defaults filled in. */
export function useFleet() {
  const list = useListVehiclesQuery({ disabled: 'false', limit: MAX_PAGE_SIZE });
  const settings = useGetRoutingDefaultsQuery();
  const { depots, defaultDepot, isLoading, ...depotQuery } = useDepots();
  const queries = [list, settings, depotQuery];
  const defaults = settings.data?.data;
  const vehicles =
    defaults &&
    list.data?.data.map((vehicle) => ({
      ...vehicle,
      ...planningOf(vehicle, defaults, defaultDepot?.id ?? null),
    }));
  return {
    fleet:
      defaults && vehicles && !isLoading && !depotQuery.error
        ? { defaults, depots, vehicles: vehicles.sort((a, b) => byName.compare(a.name, b.name)) }
        : undefined,
    error: queries.find(({ error }) => error)?.error,
    retry() {
      for (const query of queries) void query.refetch();
    },
  };
}
