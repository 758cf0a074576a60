import { type Field, type FieldType, isNumeric } from '@kerbside/domain/fields/field';
import { ALL_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { useJobFields, useUnits } from '@kerbside/platform';
import type { DataColumn, SparseRows } from '@kerbside/ui';
import { useMemo } from 'react';
import type { PartialJob } from '../../generated/endpoints';
import { useFieldText } from '../use-field-text';
import { isSortable } from '../use-job-sort';
import { COLUMN_SPECS, COMPACT_FIELDS } from './column-specs';
import type { ChosenColumn } from './use-column-layout';

const WIDTH_BY_TYPE: Partial<Record<FieldType, number>> = {
  long_text: 240,
  emails: 200,
  url: 200,
  instant: 136,
  date: 96,
  time: 72,
  boolean: 72,
};

const WEIGHTS = ['weight', 'actual_weight'];

const MONO_CHARACTER_WIDTH = 8;
const NUMBER_MARGINS = 38;
const MOST_CHARACTERS_SHOWN = 28;
const STATUS_WITH_FLAG_WIDTH = 216;
const LABEL_CHARACTER_WIDTH = 6.5;
const LABEL_MARGINS = 36;

function naturalWidth(field: Field, label: string): number {
  const forValues = WIDTH_BY_TYPE[field.type] ?? (isNumeric(field) ? 88 : 128);
  return Math.max(forValues, Math.round(label.length * LABEL_CHARACTER_WIDTH) + LABEL_MARGINS);
}

/** Numbers often differ only in their last digits, so their column fits the longest one loaded. */
function widthOfNumbers(rows: SparseRows<PartialJob> = []): number {
  const longest = rows.reduce((most, job) => Math.max(most, job?.do_number?.length ?? 0), 0);
  return Math.min(longest, MOST_CHARACTERS_SHOWN) * MONO_CHARACTER_WIDTH + NUMBER_MARGINS;
}

/** The chosen columns that are in use and not hidden, with any that this list needs after the first. */
export function useShownColumns(
  chosen: ChosenColumn[],
  type: JobType | undefined,
  spansDates: boolean,
  needed?: readonly ChosenColumn['field'][],
) {
  const { isShown } = useJobFields();
  return useMemo(() => {
    const added = [...(spansDates ? (['date'] as const) : []), ...(needed ?? [])]
      .filter((name) => !chosen.some(({ field }) => field === name))
      .map((field) => ({ field, width: null }));
    return [...chosen.slice(0, 1), ...added, ...chosen.slice(1)].filter(({ field }) => isShown(field, type));
  }, [chosen, isShown, type, spansDates, needed]);
}

/** What to ask the server for: a whole job is over 3 kB. In a fixed order, so that moving a column fetches nothing. */
export function fieldsOf(columns: ChosenColumn[]): string {
  const shown = [...COMPACT_FIELDS, ...columns.map(({ field }) => field)];
  return [...new Set(shown.flatMap((field) => [field, ...(COLUMN_SPECS[field]?.reads ?? [])]))].sort().join();
}

export function useJobColumns(
  shown: ChosenColumn[],
  type: JobType | undefined,
  rows: SparseRows<PartialJob> | undefined,
): DataColumn<PartialJob>[] {
  const { label } = useJobFields();
  const fieldText = useFieldText();
  const units = useUnits();
  const numberWidth = useMemo(() => widthOfNumbers(rows), [rows]);

  const hasFlags = useMemo(() => rows?.some((job) => job?.lateness), [rows]);

  return useMemo(
    () =>
      shown.map(({ field: name, width }) => {
        const field = ALL_JOB_FIELDS[name];
        const spec = COLUMN_SPECS[name];
        const header = label(name, type);
        const own = Math.max(
          spec?.width ?? naturalWidth(field, header),
          name === 'do_number' ? numberWidth : 0,
          name === 'status' && hasFlags ? STATUS_WITH_FLAG_WIDTH : 0,
        );
        const words = (value: unknown) =>
          WEIGHTS.includes(name) && typeof value === 'number' ? units.weight(value) : fieldText(field, value);
        return {
          id: name,
          header,
          width: width ?? own,
          grow: width ? undefined : spec?.grow,
          sortable: isSortable(name),
          numeric: isNumeric(field),
          cell: spec?.cell ?? ((job) => words(job[name])),
        };
      }),
    [shown, label, fieldText, units, type, numberWidth, hasFlags],
  );
}
