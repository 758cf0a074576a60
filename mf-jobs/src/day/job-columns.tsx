import { isNumeric } from '@kerbside/domain/fields/field';
import { ALL_JOB_FIELDS, jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import type { DataColumn } from '@kerbside/ui';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { PartialJob } from '../generated/endpoints';
import { JobChip } from '../job/job-chip';
import { useFieldText } from '../job/use-field-text';
import { JobNumber, recipientOf } from './job-cells';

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
  { field: 'do_number', width: 132, grow: 0.5, cell: (job) => <JobNumber job={job} />, reads: ['type'] },
  { field: 'status', width: 160, cell: (job) => <JobChip job={job} />, reads: ['type', 'vehicle_id'] },
  { field: 'assign_to', width: 96, grow: 0.5 },
  {
    field: 'deliver_to_collect_from',
    width: 140,
    grow: 1,
    cell: recipientOf,
    reads: ['last_name', 'company_name'],
  },
  { field: 'address', width: 200, grow: 2 },
  { field: 'zone', width: 80 },
  { field: 'time_window', width: 104 },
  { field: 'items_count', width: 60 },
  { field: 'weight', width: 68 },
  { field: 'payment_amount', width: 128 },
];

/** What to ask the server for: a whole job is over 3 kB. */
export const COLUMN_FIELDS = [
  ...new Set(JOB_COLUMNS.flatMap(({ field, reads = [] }) => [field, ...reads])),
].join();

export function useJobColumns(type: JobType | undefined): DataColumn<PartialJob>[] {
  const { t } = useTranslation('mf-jobs');
  const fieldText = useFieldText();
  return useMemo(
    () =>
      JOB_COLUMNS.map(({ field, width, grow, cell }) => ({
        id: field,
        header: t(jobFieldLabelKey(field, type)),
        width,
        grow,
        sortable: true,
        numeric: isNumeric(ALL_JOB_FIELDS[field]),
        cell: cell ?? ((job) => fieldText(ALL_JOB_FIELDS[field], job[field])),
      })),
    [t, fieldText, type],
  );
}
