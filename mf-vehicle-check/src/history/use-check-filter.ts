import { CHECK_RESULTS } from '@kerbside/domain/vehicle-checks/answers';
import { REVIEW_STATUSES } from '@kerbside/domain/vehicle-checks/checklist';
import { useUrlState } from '@kerbside/platform';
import { readDate } from '@kerbside/platform/date-range';

const NO_FILTERS = { checklist: null, vehicle: null, result: null, review: null, from: null, to: null };

export type CheckFilter = ReturnType<typeof useCheckFilter>['filter'];

/** The history's filters, from the address, under the names that the API's bodies use. */
export function useCheckFilter() {
  const { read, change } = useUrlState<keyof typeof NO_FILTERS>();
  const filter = {
    checklist_id: read('checklist') ?? undefined,
    vehicle_id: read('vehicle') ?? undefined,
    result: CHECK_RESULTS.find((result) => result === read('result')),
    review_status: REVIEW_STATUSES.find((status) => status === read('review')),
    from: readDate(read('from')),
    to: readDate(read('to')),
  };
  return { filter, change, clear: () => change(NO_FILTERS) };
}
