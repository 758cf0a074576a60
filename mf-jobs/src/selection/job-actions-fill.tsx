import type { SlotData } from '@kerbside/platform';
import { useEffect, useState } from 'react';
import { ActionButtons } from './action-buttons';
import { RefusalsDialog } from './refusals-dialog';
import { useJobActions } from './use-job-actions';

/** The selection bar's buttons, for jobs that were selected in another remote. */
export function JobActionsFill({ date, jobIds, onDone }: SlotData['job-actions']) {
  const actions = useJobActions();
  const [isDone, setDone] = useState(false);
  const { report, dismissReport } = actions;

  // The host drops this fill with its selection, so it is told only once the refusals have been read.
  useEffect(() => {
    if (!isDone || report) return;
    setDone(false);
    onDone();
  }, [isDone, report, onDone]);

  return (
    <>
      <ActionButtons
        target={{ ids: jobIds }}
        count={jobIds.length}
        date={date}
        actions={actions}
        onDone={() => setDone(true)}
      />
      {report && <RefusalsDialog report={report} onClose={dismissReport} />}
    </>
  );
}
