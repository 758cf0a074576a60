import { RemotesContext, Slot } from '@kerbside/platform';
import { Box } from '@kerbside/ui';
import { occasionalAsIcons } from '@kerbside/ui/occasional-button';
import { useContext } from 'react';
import { useListSelectedJobsQuery } from '../generated/endpoints';
import type { JobTarget } from './use-job-actions';

const SLOT = 'job-selection';

// A second row would move the table under the pointer as soon as a job is selected.
const inOneRow = { display: 'contents', '& > *': { flexShrink: 0 }, ...occasionalAsIcons };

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
  if (!jobIds) return null;
  return (
    <Box sx={inOneRow}>
      <Slot name={SLOT} data={{ date, jobIds }} />
    </Box>
  );
}
