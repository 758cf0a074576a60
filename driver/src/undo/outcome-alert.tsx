import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import { Alert, Button } from '@kerbside/ui';
import { useEffect, useReducer } from 'react';
import { useTranslation } from 'react-i18next';
import { useDayFormats } from '../day/use-day-formats';
import { NotStoredAlert } from '../outbox/not-stored-alert';
import { useRecord } from '../outbox/use-record';
import { usePhoneState } from '../phone/phone-context';
import type { Undoable } from '../storage/phone-database';
import { millisecondsLeft } from './undoables';

/** The stop's outcome, for as long as it can be taken back. */
function useUndoable(stop: DriverStop): Undoable | undefined {
  const undoable = usePhoneState().undoables.find(({ job_id }) => job_id === stop.id);
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const left = undoable && isOutcome(stop.status) ? millisecondsLeft(undoable) : 0;
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(refresh, Math.min(left, 60_000));
    return () => clearTimeout(timer);
  }, [left]);
  return left > 0 ? undoable : undefined;
}

interface OutcomeAlertProps {
  stop: DriverStop;
  /** Names the job, and shows only while Undo is on offer. */
  isBrief?: boolean;
}

export function OutcomeAlert({ stop, isBrief = false }: OutcomeAlertProps) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const undoable = useUndoable(stop);
  const { record, isSaving, hasFailed } = useRecord();
  if (isBrief && !undoable) return null;

  const name = stop.received_by_sent_by;
  const status = t(`domain:statuses.${stop.status}`);
  const facts = isBrief
    ? [stop.do_number, status]
    : [
        status,
        stop.pod_at && format.time(stop.pod_at),
        stop.reason ?? (name && t(`${stop.type}.signedBy`, { name })),
      ];
  const undo = undoable && (
    <Button
      variant="text"
      color="inherit"
      disabled={isSaving}
      onClick={() => record({ kind: 'undo', job_id: stop.id, payload: { action_id: undoable.action_id } })}
      sx={{ my: -1, mr: -1, flexShrink: 0, textDecoration: 'underline' }}
    >
      {t('stop.undo')}
    </Button>
  );
  return (
    <>
      <Alert severity={stop.status === 'failed' ? 'error' : 'success'} action={undo} sx={{ py: 1.25 }}>
        {facts.filter(Boolean).join(' · ')}
      </Alert>
      {hasFailed && <NotStoredAlert />}
    </>
  );
}
