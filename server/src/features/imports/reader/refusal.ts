import { PROBLEM_CODES, problemKey } from '@kerbside/domain/fields/field-problem';
import type { JobProblem } from '@kerbside/domain/jobs/check-job';
import type { Message } from './message';

export interface Refusal extends Message {
  list: 'unknown_jobs' | 'conflicted_jobs' | 'invalid_jobs';
  row: number;
  doNumber: string | null;
  /** Null when the whole row is at fault. */
  field: string | null;
}

/** The rows that a job came from. */
export interface JobSource {
  rows: number[];
  itemRows: number[];
  /** The fields that a later row than the first supplied. */
  fieldRows: Record<string, number>;
}

/** Finds the row that gave a job the field at this path, such as `date` or `items.2.quantity`. */
export function locate(source: JobSource, path: string | null): Pick<Refusal, 'row' | 'field'> {
  const [, item, itemField] = /^items\.(\d+)\.(.+)$/.exec(path ?? '') ?? [];
  const row = item ? source.itemRows[Number(item)] : source.fieldRows[path ?? ''];
  return { row: row ?? source.rows[0] ?? 0, field: itemField ? `items.${itemField}` : path };
}

export function listOf(field: string | null, code: string | undefined): Refusal['list'] {
  if (code === PROBLEM_CODES.taken) return 'conflicted_jobs';
  return code === PROBLEM_CODES.not_found || field === 'type' ? 'unknown_jobs' : 'invalid_jobs';
}

export function refusalOf(problem: JobProblem, source: JobSource, doNumber: string | null): Refusal {
  const { field, kind, labelKey, params } = problem;
  const list = listOf(field, PROBLEM_CODES[kind]);
  return { ...locate(source, field), list, doNumber, key: problemKey(problem), labelKey, params };
}
