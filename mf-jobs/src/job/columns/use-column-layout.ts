import { ALL_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { errorMessage, type Profile, useProfile } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSaveJobTableColumnsMutation } from '../../generated/endpoints';
import { type ColumnField, STANDARD_COLUMNS } from './column-specs';

export interface ChosenColumn {
  field: ColumnField;
  /** Null is the column's own width. */
  width: number | null;
}

type Saved = Profile['job_table_columns'];

/** The D.O. No. names the row, so it is always there, and first. */
function readColumns(saved: Saved): ChosenColumn[] {
  const columns = saved ?? STANDARD_COLUMNS.map((field) => ({ field, width: null }));
  const known = columns.filter((column): column is ChosenColumn =>
    Object.hasOwn(ALL_JOB_FIELDS, column.field),
  );
  const number = known.find(({ field }) => field === 'do_number') ?? { field: 'do_number', width: null };
  return [number, ...known.filter((column) => column !== number)];
}

/** The user's own columns. A change shows at once and is saved behind it. */
export function useColumnLayout() {
  const { t } = useTranslation('mf-jobs');
  const toast = useToast();
  const [saveColumns] = useSaveJobTableColumnsMutation();
  const inProfile = useProfile().job_table_columns;
  const [pending, setPending] = useState<{ saved: Saved; isAccepted?: boolean }>();
  if (pending?.isAccepted && JSON.stringify(pending.saved) === JSON.stringify(inProfile))
    setPending(undefined);

  const saved = pending ? pending.saved : inProfile;
  const columns = useMemo(() => readColumns(saved), [saved]);

  // One save at a time, so that the last change is the one that stays.
  const saving = useRef(Promise.resolve());
  function save(next: ChosenColumn[] | null) {
    const change = { saved: next };
    setPending(change);
    saving.current = saving.current.then(async () => {
      const { error } = await saveColumns({ body: { data: { job_table_columns: next } } });
      if (error)
        toast({ message: t('columns.notSaved', { reason: errorMessage(error) }), severity: 'error' });
      const outcome = error ? undefined : { ...change, isAccepted: true };
      setPending((latest) => (latest === change ? outcome : latest));
    });
  }

  function move(field: string, targetField: string) {
    const column = columns.find((each) => each.field === field);
    const place = columns.findIndex((each) => each.field === targetField);
    if (!column || place < 1) return;
    const others = columns.filter((each) => each !== column);
    save([...others.slice(0, place), column, ...others.slice(place)]);
  }

  return {
    columns,
    isStandard: saved === null,
    add: (field: ColumnField) => save([...columns, { field, width: null }]),
    remove: (field: ColumnField) => save(columns.filter((column) => column.field !== field)),
    /** To the place that another column has now. */
    move,
    resize: (field: string, width: number | null) =>
      save(columns.map((column) => (column.field === field ? { ...column, width } : column))),
    reset: () => save(null),
  };
}

export type ColumnLayout = ReturnType<typeof useColumnLayout>;
