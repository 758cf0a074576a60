import { errorMessage } from '@kerbside/platform';
import { Alert, type Selection } from '@kerbside/ui';
import { useListPricedJobIdsQuery } from '../generated/endpoints';
import { InvoiceJobsButton } from '../invoices/invoice-jobs-button';
import { AttachButton } from './attach-button';
import type { PriceFilter } from './use-price-filter';

interface SelectionActionsProps {
  selection: Selection;
  filter: PriceFilter;
  onDone(): void;
}

/** The actions take ids, so "all matching" is looked up. */
export function SelectionActions({ selection: { allMatching, ids }, filter, onDone }: SelectionActionsProps) {
  const { currentData, error } = useListPricedJobIdsQuery(filter, { skip: !allMatching });
  if (allMatching && error) return <Alert severity="warning">{errorMessage(error)}</Alert>;
  const jobIds = allMatching ? (currentData?.data ?? []).filter((id) => !ids.has(id)) : [...ids];
  return (
    <>
      <AttachButton jobIds={jobIds} onDone={onDone} />
      {jobIds.length > 0 && <InvoiceJobsButton jobIds={jobIds} />}
    </>
  );
}
