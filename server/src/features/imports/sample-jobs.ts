import type { Actor } from '../../platform/actor';
import { canSeeField } from '../jobs/job-access';
import type { JobRow } from '../jobs/tables';
import type { FileJob } from './reader/jobs/check-draft';
import { excerpt } from './reader/message';
import type { SampleJob } from './schemas';

const show = (value: unknown) => (value === null || value === undefined ? null : excerpt(String(value)));

/** A job of the file as a preview shows it. `changed` are the fields in which it will change the `stored` one. */
export function sampleFileJob(
  fate: SampleJob['fate'],
  { rows, values, items = [] }: FileJob,
  stored?: JobRow,
  changed: string[] = [],
): SampleJob {
  // An id would mean nothing to the reader, and a list of items is too long.
  const isShown = (field: string) => stored && field in stored && field in values && !field.endsWith('_id');
  return {
    fate,
    row: rows[0] ?? null,
    do_number: show(values.do_number),
    date: String(values.date),
    recipient: show(values.deliver_to_collect_from),
    address: show([values.address, values.postal_code, values.city].filter(Boolean).join(', ')) ?? '',
    items: items.length,
    changes: changed.map((field) => ({
      field,
      from: isShown(field) ? show(stored?.[field as keyof JobRow]) : null,
      to: isShown(field) ? show(values[field as keyof typeof values]) : null,
    })),
  };
}

type DoomedJob = Pick<JobRow, 'do_number' | 'date' | 'address' | 'deliver_to_collect_from' | 'items_count'>;

export function sampleDeletedJob(actor: Actor, job: DoomedJob): SampleJob {
  return {
    fate: 'deleted',
    row: null,
    do_number: job.do_number,
    date: job.date,
    recipient: canSeeField(actor, 'deliver_to_collect_from') ? show(job.deliver_to_collect_from) : null,
    address: excerpt(job.address),
    items: canSeeField(actor, 'items') ? job.items_count : 0,
    changes: [],
  };
}
