import { isNumeric } from '@kerbside/domain/fields/field';
import { ALL_JOB_FIELDS, jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import type { DataColumn, SparseRows } from '@kerbside/ui';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { PartialJob } from '../generated/endpoints';
import { JobChip } from '../job/job-chip';
import { useFieldText } from '../job/use-field-text';
import { JobAddress, JobNumber, recipientOf } from './job-cells';

interface JobColumn {
  /** Its label, sort, alignment and wording come from the table of job fields. */
  field: keyof typeof ALL_JOB_FIELDS;
  width: number;
  grow?: number;
  /** A cell of its own, and the other fields that it reads. */
  cell?(job: PartialJob): ReactNode;
  reads?: (keyof PartialJob)[];
}

const JOB_COLUMNS: JobColumn[] = [
  { field: 'do_number', width: 104, cell: (job) => <JobNumber job={job} />, reads: ['type'] },
  { field: 'status', width: 160, cell: (job) => <JobChip job={job} />, reads: ['type', 'vehicle_id'] },
  { field: 'assign_to', width: 96, grow: 0.5 },
  {
    field: 'deliver_to_collect_from',
    width: 128,
    grow: 1,
    cell: recipientOf,
    reads: ['last_name', 'company_name'],
  },
  { field: 'address', width: 192, grow: 3, cell: (job) => <JobAddress job={job} />, reads: ['city'] },
  { field: 'zone', width: 72, grow: 0.5 },
  { field: 'time_window', width: 104 },
  { field: 'items_count', width: 60 },
  { field: 'weight', width: 68 },
  { field: 'payment_amount', width: 128 },
];

/** What to ask the server for: a whole job is over 3 kB. */
export const COLUMN_FIELDS = [
  ...new Set(JOB_COLUMNS.flatMap(({ field, reads = [] }) => [field, ...reads])),
].join();

const MONO_CHARACTER_WIDTH = 8;
const NUMBER_MARGINS = 38;
const MOST_CHARACTERS_SHOWN = 28;

/** Numbers often differ only in their last digits, so their column fits the longest one loaded. */
function widthOfNumbers(rows: SparseRows<PartialJob> = []): number {
  const longest = rows.reduce((most, job) => Math.max(most, job?.do_number?.length ?? 0), 0);
  return Math.min(longest, MOST_CHARACTERS_SHOWN) * MONO_CHARACTER_WIDTH + NUMBER_MARGINS;
}

export function useJobColumns(
  type: JobType | undefined,
  rows: SparseRows<PartialJob> | undefined,
): DataColumn<PartialJob>[] {
  const { t } = useTranslation('mf-jobs');
  const fieldText = useFieldText();
  const numberWidth = useMemo(() => widthOfNumbers(rows), [rows]);
  return useMemo(
    () =>
      JOB_COLUMNS.map(({ field, width, grow, cell }) => ({
        id: field,
        header: t(jobFieldLabelKey(field, type)),
        width: field === 'do_number' ? Math.max(width, numberWidth) : width,
        grow,
        sortable: true,
        numeric: isNumeric(ALL_JOB_FIELDS[field]),
        cell: cell ?? ((job) => fieldText(ALL_JOB_FIELDS[field], job[field])),
      })),
    [t, fieldText, type, numberWidth],
  );
}
