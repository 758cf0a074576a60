import type { ALL_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import type { ReactNode } from 'react';
import type { PartialJob } from '../../generated/endpoints';
import { JobAddress, JobNumber, JobState, JobTypeName, recipientOf } from './job-cells';

export type ColumnField = keyof typeof ALL_JOB_FIELDS;

interface ColumnSpec {
  width: number;
  grow?: number;
  /** A cell of its own, and the other fields that it reads. */
  cell?(job: PartialJob): ReactNode;
  reads?: (keyof PartialJob)[];
}

/** Any other field is sized and worded by its type. */
export const COLUMN_SPECS: Partial<Record<ColumnField, ColumnSpec>> = {
  do_number: { width: 104, cell: (job) => <JobNumber job={job} />, reads: ['type'] },
  status: { width: 160, cell: (job) => <JobState job={job} />, reads: ['type', 'vehicle_id', 'lateness'] },
  type: { width: 96, cell: (job) => <JobTypeName job={job} /> },
  date: { width: 96 },
  assign_to: { width: 88, grow: 0.5 },
  deliver_to_collect_from: { width: 120, grow: 1, cell: recipientOf, reads: ['last_name', 'company_name'] },
  address: { width: 160, grow: 3, cell: (job) => <JobAddress job={job} />, reads: ['city'] },
  zone: { width: 72, grow: 0.5 },
  time_window: { width: 104 },
  items_count: { width: 60 },
  weight: { width: 76 },
  payment_amount: { width: 128 },
};

export const STANDARD_COLUMNS: ColumnField[] = [
  'do_number',
  'status',
  'assign_to',
  'deliver_to_collect_from',
  'address',
  'zone',
  'time_window',
  'items_count',
  'weight',
  'payment_amount',
];

/** What a phone's two-line row shows, whichever columns are chosen. */
export const COMPACT_FIELDS: ColumnField[] = ['do_number', 'status', 'address', 'assign_to', 'time_window'];
