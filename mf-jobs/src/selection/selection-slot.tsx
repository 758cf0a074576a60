import { RemotesContext, Slot } from '@kerbside/platform';
import { useContext } from 'react';
import { useListSelectedJobsQuery } from '../generated/endpoints';
import type { JobTarget } from './use-job-actions';

const SLOT = 'job-selection';

/** Other remotes' actions. They take ids, so "all matching" is looked up, but only when one of them is there. */
export function SelectionSlot({ date, target }: { date: string; target: JobTarget }) {
  const isFilled = useContext(RemotesContext).remotes.some(({ slots }) =>
    slots.some(({ slot }) => slot === SLOT),
  );
  const { currentData: matching } = useListSelectedJobsQuery(
    { body: { data: target } },
    { skip: target.ids !== undefined || !isFilled },
  );
  const jobIds = target.ids ?? matching?.data;
  return jobIds ? <Slot name={SLOT} data={{ date, jobIds }} /> : null;
}
