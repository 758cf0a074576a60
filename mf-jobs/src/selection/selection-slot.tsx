import { RemotesContext, Slot } from '@kerbside/platform';
import type { Selection } from '@kerbside/ui';
import { useContext } from 'react';
import type { DayFilter } from '../day/use-day-address';
import { useListMapJobsQuery } from '../generated/endpoints';

const SLOT = 'job-selection';

/** Other remotes' actions. They take ids, so "all matching" is looked up, but only when one of them is there. */
export function SelectionSlot({ filter, selection }: { filter: DayFilter; selection: Selection }) {
  const { allMatching, ids } = selection;
  const isFilled = useContext(RemotesContext).remotes.some(({ slots }) =>
    slots.some(({ slot }) => slot === SLOT),
  );
  const { currentData: matching } = useListMapJobsQuery(filter, { skip: !allMatching || !isFilled });
  const jobIds = allMatching ? matching?.data.map(({ id }) => id).filter((id) => !ids.has(id)) : [...ids];
  return jobIds ? <Slot name={SLOT} data={{ date: filter.date, jobIds }} /> : null;
}
