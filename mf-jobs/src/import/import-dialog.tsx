import type { JobType } from '@kerbside/domain/jobs/job-status';
import { useDateFormats } from '@kerbside/platform';
import { Button, Dialog } from '@kerbside/ui';
import { type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type ImportChoice, ImportForm } from './import-form';
import { ImportProgress } from './import-progress';
import { ImportResult } from './import-result';
import { useImport } from './use-import';

interface ImportDialogProps {
  /** The day in view, which rows without a date go to. */
  date: string;
  type: 'Job' | JobType;
  onClose(): void;
  onShowDate(date: string): void;
}

export function ImportDialog({ date, type, onClose, onShowDate }: ImportDialogProps) {
  const { t } = useTranslation('mf-jobs');
  const formats = useDateFormats();
  const { state, latest, start, stop, confirm, decline, reset } = useImport(date, type);
  const [choice, setChoice] = useState<ImportChoice>({ replaces: false });
  const { file, replaces } = choice;

  /** The chosen file may be about to be corrected, and a browser refuses to read one that has changed. */
  function startAgain() {
    setChoice({ replaces: false, groupId: choice.groupId });
    reset();
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (state.step === 'new_file' && file) start(file, replaces, choice.groupId);
  }

  function actions() {
    if (state.step === 'new_file') {
      return (
        <>
          <Button onClick={onClose}>{t('import.actions.cancel')}</Button>
          <Button variant="contained" type="submit" disabled={!file}>
            {t(replaces ? 'import.actions.review' : 'import.actions.import')}
          </Button>
        </>
      );
    }
    if (state.step === 'in_progress') {
      return (
        <Button disabled={!stop} onClick={stop}>
          {t('import.actions.stop')}
        </Button>
      );
    }
    if (state.step === 'success' && state.isConfirming) {
      return (
        <>
          <Button onClick={decline}>{t('import.actions.back')}</Button>
          <Button variant="contained" onClick={confirm}>
            {t('import.actions.replace')}
          </Button>
        </>
      );
    }
    const isFailed = state.step === 'failed';
    const days = state.result.dates.map((day) => day.date);
    const elsewhere = days.includes(date) ? undefined : days[0];
    return (
      <>
        <Button variant={isFailed ? 'contained' : 'outlined'} onClick={startAgain}>
          {t('import.actions.another')}
        </Button>
        {!isFailed && (
          <Button variant="contained" onClick={() => (elsewhere ? onShowDate(elsewhere) : onClose())}>
            {elsewhere
              ? t('import.actions.show', { date: formats.date(elsewhere) })
              : t('import.actions.done')}
          </Button>
        )}
      </>
    );
  }

  return (
    <Dialog
      title={t(`import.title.${type}`, { date: formats.date(date) })}
      size={'result' in state && state.result.refused > 0 ? 'large' : 'medium'}
      actions={actions()}
      onSubmit={submit}
      onClose={onClose}
    >
      {state.step === 'new_file' && (
        <ImportForm
          date={date}
          type={type === 'Job' ? undefined : type}
          choice={choice}
          error={state.error}
          onChange={setChoice}
        />
      )}
      {state.step === 'in_progress' && <ImportProgress filename={file?.name} latest={latest} />}
      {'result' in state && <ImportResult result={state.result} date={date} onShowDate={onShowDate} />}
    </Dialog>
  );
}
