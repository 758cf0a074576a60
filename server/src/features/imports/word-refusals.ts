import type { JobFieldName } from '@kerbside/domain/jobs/job-fields';
import type { ApiError } from '../../platform/errors';
import { domainText, message } from '../../platform/messages';
import type { JobRow } from '../jobs/tables';
import type { FileJob } from './reader/jobs/check-draft';
import { excerpt } from './reader/message';
import { listOf, locate } from './reader/refusal';
import type { ListedError } from './word-reading';

function rowError(job: FileJob, field: string | null, list: ListedError['list'], text: string): ListedError {
  return { ...locate(job, field), list, do_number: job.values.do_number?.toString() ?? null, message: text };
}

/** Points a use case's refusal at the rows that caused it. */
export function refusalErrors(job: FileJob, { errors, message: text }: ApiError): ListedError[] {
  if (!errors) return [rowError(job, null, 'invalid_jobs', text)];
  return errors.map((error) =>
    rowError(job, error.field, listOf(error.field, error.codes[0]), error.message),
  );
}

export function startedError(job: FileJob): ListedError {
  return rowError(job, 'do_number', 'conflicted_jobs', message('imports.existing.started'));
}

/** Says how a job in the file differs from the stored job with its number. */
export function conflictErrors(
  job: FileJob,
  stored: JobRow,
  fields: (JobFieldName | 'items')[],
): ListedError[] {
  const quote = (value: unknown) => excerpt(String(value));
  return fields.map((field) => {
    const label = domainText(`domain:fields.${field}`);
    const value = field === 'items' ? undefined : job.values[field];
    // Ids and lists of items would mean nothing in a sentence.
    const isQuotable = value !== undefined && field in stored && !field.endsWith('_id');
    const before = stored[field as keyof JobRow];
    const wording = isQuotable ? (before === null ? 'lacks' : 'differs') : 'other';
    const text = message(`imports.existing.${wording}`, {
      label,
      stored: quote(before),
      value: quote(value),
    });
    return rowError(job, field, 'conflicted_jobs', text);
  });
}
