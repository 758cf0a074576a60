import type { JobType } from '@kerbside/domain/jobs/job-status';
import { useDateFormats, useGroupList } from '@kerbside/platform';
import { Button } from '@kerbside/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportFile, JobImport } from '../generated/endpoints';
import { type ImportChoice, ImportForm } from './import-form';
import { ImportProgress } from './import-progress';
import { ImportResult } from './import-result';
import { type MappingDraft, requestOf, startDraft } from './mapping-draft';
import { MappingStep } from './mapping-step';
import { UndoImport } from './undo-import';
import { useImport } from './use-import';

export interface ImportPlace {
  /** The day in view, which rows without a date go to. */
  date: string;
  type: 'Job' | JobType;
  /** Absent on a page of its own, where there is nothing to go back to. */
  onClose?(): void;
  onShowDate(date: string): void;
}

interface Step {
  body: ReactNode;
  /** The last, if it is filled, submits. */
  actions: ReactNode;
  onSubmit?(): void;
  isWide?: boolean;
}

/** What an import shows at its present step, for a dialog or a page to frame. */
export function useImportSteps({ date, type, onClose, onShowDate }: ImportPlace): Step & { isNew?: boolean } {
  const { t } = useTranslation('mf-jobs');
  const formats = useDateFormats();
  const groups = useGroupList();
  const { state, request, latest, start, rerun, stop, openMapping, decline, reset } = useImport();
  const [choice, setChoice] = useState<ImportChoice>({ replaces: false });
  const [edited, setEdited] = useState<{ of: ImportFile; draft: MappingDraft }>();
  const { file, replaces, groupId } = choice;

  // Keyed, or a button that is clicked would become the next step's submit button before the click is over.
  const button = (key: string, onClick?: () => void) => (
    <Button key={key} disabled={!onClick} onClick={onClick}>
      {t(`import.actions.${key}`)}
    </Button>
  );
  const submit = (label: string, disabled = false) => (
    <Button key="submit" variant="contained" type="submit" disabled={disabled}>
      {label}
    </Button>
  );
  /** The chosen file may be about to be corrected, and a browser refuses to read one that has changed. */
  function startAgain() {
    setChoice({ replaces: false, groupId });
    reset();
  }

  function formStep(error?: string) {
    const begin =
      file &&
      ((preview: boolean) => start(file, { type, date, group_id: groupId, delete: replaces, preview }));
    const jobType = type === 'Job' ? undefined : type;
    return {
      isNew: true,
      body: <ImportForm date={date} type={jobType} choice={choice} error={error} onChange={setChoice} />,
      actions: (
        <>
          {onClose && button('cancel', onClose)}
          {/* A replacement deletes jobs, so it is always previewed. */}
          {!replaces && button('import', begin && (() => begin(false)))}
          {submit(t('import.actions.preview'), !file)}
        </>
      ),
      onSubmit: () => begin?.(true),
    };
  }

  function mappingStep(result: JobImport, outline: ImportFile): Step {
    const draft = edited?.of === outline ? edited.draft : startDraft(outline, request ?? {});
    return {
      isWide: true,
      body: (
        <MappingStep
          result={result}
          file={outline}
          draft={draft}
          groupName={groups.options.find(({ value }) => value === request?.group_id)?.label}
          onChange={(changed) => setEdited({ of: outline, draft: changed })}
          onReread={(changes) =>
            rerun({ ...requestOf(outline, draft), ...changes, mapping: undefined, columns_only: true })
          }
        />
      ),
      actions: (
        <>
          {button('back', decline)}
          {submit(t('import.actions.preview'))}
        </>
      ),
      onSubmit: () => rerun({ ...requestOf(outline, draft), preview: true }),
    };
  }

  function resultStep(result: JobImport): Step {
    const body = <ImportResult result={result} date={date} onShowDate={onShowDate} />;
    const isWide = result.refused > 0 || result.sample_jobs.length > 0;
    const isFailed = result.status === 'failed';
    const columns =
      result.file && (result.preview || result.processed === 0) && button('columns', openMapping);
    if (result.preview && !isFailed) {
      const key = request?.delete ? 'replace' : result.created > 0 ? 'importJobs' : 'import';
      const actions = (
        <>
          {button('back', decline)}
          {columns}
          {submit(t(`import.actions.${key}`, { count: result.created }))}
        </>
      );
      return { body, isWide, actions, onSubmit: () => rerun({ preview: false }) };
    }

    const days = result.undo ? [] : result.dates.map((day) => day.date);
    const day = days.includes(date) ? (onClose ? undefined : date) : days[0];
    const leave = isFailed ? undefined : day ? () => onShowDate(day) : onClose;
    const actions = (
      <>
        <UndoImport entry={result} />
        {isFailed && columns}
        {leave && button('another', startAgain)}
        {submit(
          t(`import.actions.${leave ? (day ? 'show' : 'done') : 'another'}`, {
            date: day && formats.date(day),
          }),
        )}
      </>
    );
    return { body, isWide, actions, onSubmit: leave ?? startAgain };
  }

  switch (state.step) {
    case 'new_file':
      return formStep(state.error);
    case 'in_progress':
      return {
        body: <ImportProgress filename={file?.name} latest={latest} />,
        actions: button('stop', stop),
      };
    case 'mapping':
      return mappingStep(state.result, state.file);
    default:
      return resultStep(latest ?? state.result);
  }
}
