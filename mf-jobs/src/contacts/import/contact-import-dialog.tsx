import { Alert, Button, Dialog } from '@kerbside/ui';
import { type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ImportProgress } from '../../import/import-progress';
import { ContactColumns, type Reading } from './contact-columns';
import { type ContactImportChoice, ContactImportForm } from './contact-import-form';
import { ContactImportResult } from './contact-import-result';
import { useContactImport } from './use-contact-import';

interface ContactImportDialogProps {
  /** An import that was started before the page was loaded. */
  resumed?: string;
  groupId?: string;
  /** Called with null when the dialog goes on to another file. */
  onFollow(id: string | null): void;
  onClose(): void;
}

/** A file, a look at what it will do, its columns if they need saying, and then the import. */
export function ContactImportDialog({ resumed, groupId, onFollow, onClose }: ContactImportDialogProps) {
  const { t } = useTranslation('mf-jobs');
  const { isWorking, failure, latest, result, send, stop, reset } = useContactImport(resumed, onFollow);
  const [choice, setChoice] = useState<ContactImportChoice>({ groupId, replaces: false });
  const [reading, setReading] = useState<Reading>({});
  const [isMapping, setMapping] = useState(false);
  const { file, replaces } = choice;

  function currentStep() {
    if (isWorking) return 'working';
    if (!result) return 'file';
    if (!result.preview) return 'result';
    return isMapping || result.missing_headers.length > 0 ? 'columns' : 'preview';
  }
  const step = currentStep();

  function sendAs(next: Reading, preview: boolean) {
    setReading(next);
    if (file) void send(file, { ...next, group_id: choice.groupId, delete: replaces, preview });
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (step === 'working' || step === 'result') return;
    setMapping(false);
    sendAs(reading, step !== 'preview');
  }

  function choose(next: ContactImportChoice) {
    if (next.file !== file) setReading({});
    setChoice(next);
  }

  function back() {
    setMapping(false);
    reset();
  }

  /** The chosen file may be about to be corrected, and a browser refuses to read one that has changed. */
  function startAgain() {
    choose({ groupId: choice.groupId, replaces: false });
    reset();
    onFollow(null);
  }

  const text = (name: string) => t(`contacts.import.actions.${name}`);
  const main = (name: string, disabled = false) => (
    <Button variant="contained" type="submit" disabled={disabled}>
      {text(name)}
    </Button>
  );
  const backButton = <Button onClick={back}>{text('back')}</Button>;
  // A file whose rows are all refused is still imported, to get them back with their reasons.
  const hasRows = result && result.created + result.updated + result.deleted + result.refused > 0;
  const actions = {
    file: (
      <>
        <Button onClick={onClose}>{t('ui:cancel')}</Button>
        {main('review', !file)}
      </>
    ),
    working: (
      <Button disabled={!stop} onClick={stop}>
        {text('stop')}
      </Button>
    ),
    columns: (
      <>
        {backButton}
        {main('review')}
      </>
    ),
    preview: (
      <>
        {backButton}
        {Boolean(result?.columns.length) && (
          <Button onClick={() => setMapping(true)}>{text('columns')}</Button>
        )}
        {main(replaces ? 'replace' : 'import', !hasRows)}
      </>
    ),
    result: (
      <>
        <Button onClick={startAgain}>{text('another')}</Button>
        <Button variant="contained" onClick={onClose}>
          {text('done')}
        </Button>
      </>
    ),
  };

  return (
    <Dialog
      title={t('contacts.import.title')}
      size={step === 'columns' || result?.refused ? 'large' : 'medium'}
      actions={actions[step]}
      onSubmit={submit}
      onClose={onClose}
    >
      {failure && (
        <Alert severity="error" sx={{ mb: 2 }}>
          {failure}
        </Alert>
      )}
      {step === 'file' && <ContactImportForm choice={choice} onChange={choose} />}
      {step === 'working' && <ImportProgress filename={file?.name} latest={latest} />}
      {result &&
        (step === 'columns' ? (
          <ContactColumns
            result={result}
            reading={reading}
            onChange={setReading}
            onReread={(next) => sendAs(next, true)}
          />
        ) : (
          <ContactImportResult result={result} />
        ))}
    </Dialog>
  );
}
