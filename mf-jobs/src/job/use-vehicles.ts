import { MAX_PAGE_SIZE } from '@kerbside/domain/jobs/job-limits';
import { usePermission } from '@kerbside/platform';
import { useAutocompleteVehiclesQuery } from '../generated/endpoints';

/** The vehicles to choose from. For a user who may not see vehicles there are none. */
export function useVehicles() {
  const canView = usePermission('vehicles.view');
  const { data, error, isLoading, refetch } = useAutocompleteVehiclesQuery(
    { limit: MAX_PAGE_SIZE },
    { skip: !canView },
  );
  return { vehicles: data?.data ?? [], error, isLoading, refetch };
}
