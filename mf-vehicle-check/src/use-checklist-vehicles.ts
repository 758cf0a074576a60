import { MAX_PAGE_SIZE } from '@kerbside/domain/jobs/job-limits';
import { useMemo } from 'react';
import { useAutocompleteChecklistVehiclesQuery } from './generated/endpoints';

/** As options, inactive vehicles too: a checklist or a submission may name one. */
export function useChecklistVehicles() {
  const { data, error } = useAutocompleteChecklistVehiclesQuery({ sort: 'name', limit: MAX_PAGE_SIZE });
  const options = useMemo(() => data?.data.map(({ id, name }) => ({ value: id, label: name })) ?? [], [data]);
  return { options, error };
}
