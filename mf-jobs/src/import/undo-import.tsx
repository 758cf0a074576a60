import { errorMessage } from '@kerbside/platform';
import { Button, ConfirmDialog } from '@kerbside/ui';
import { Undo2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type JobImportSummary, useUndoImportMutation } from '../generated/endpoints';
import { useRefetchJobs } from '../job/use-refetch-jobs';

/** The button that takes an import back, for as long as it can. */
export function UndoImport({ entry }: { entry: JobImportSummary }) {
  const { t } = useTranslation('mf-jobs');
  const [undo, { isLoading, error, reset }] = useUndoImportMutation();
  const [isAsking, setIsAsking] = useState(false);
  const { id, filename, created, updated, deleted, can_undo } = entry;

  // With the socket down, nothing else tells the day behind the dialog.
  const refetchJobs = useRefetchJobs();
  const wasAsked = useRef(false);
  const isDone = entry.undo?.status === 'done';
  useEffect(() => {
    if (isDone && wasAsked.current) refetchJobs();
  }, [isDone, refetchJobs]);

  function close() {
    setIsAsking(false);
    reset();
  }
  async function confirm() {
    wasAsked.current = true;
    if (!(await undo({ id })).error) close();
  }

  if (!can_undo) return null;
  const effects = Object.entries({ created, updated, deleted }).filter(([, count]) => count > 0);
  return (
    <>
      <Button
        startIcon={<Undo2 />}
        aria-label={t('import.undo.named', { filename })}
        onClick={() => setIsAsking(true)}
      >
        {t('import.undo.button')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          isDestructive
          title={t('import.undo.question', { filename })}
          confirmLabel={t('import.undo.confirm')}
          isBusy={isLoading}
          error={error && errorMessage(error)}
          onConfirm={confirm}
          onClose={close}
        >
          {effects.map(([fate, count]) => t(`import.undo.effects.${fate}`, { count })).join(' ')}
        </ConfirmDialog>
      )}
    </>
  );
}

/** How an undo stands, in words. */
export function useUndoText(): (undo: NonNullable<JobImportSummary['undo']>) => string {
  const { t } = useTranslation('mf-jobs');
  return ({ status, undone, kept }) =>
    [t(`import.undo.${status}`, { count: undone }), kept > 0 && t('import.undo.kept', { count: kept })]
      .filter(Boolean)
      .join(' ');
}
