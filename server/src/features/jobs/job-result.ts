import type { JobFieldName } from '@kerbside/domain/jobs/job-fields';
import { ApiError, type ErrorCode } from '../../platform/errors';

/** A batch answers for each of its entries, in order. One refusal never stops the others. */
export type JobResult = { id: string; error?: never } | JobRefusal;

export interface JobRefusal {
  error: ApiError;
  /** Set when a new job's type, D.O. and date are taken. No differing field means the same job again. */
  existing?: { id: string; differingFields: (JobFieldName | 'items')[] };
}

export function refusal(code: ErrorCode, field: string, fieldCode: string, text: string): ApiError {
  return new ApiError(code, text, [{ field, codes: [fieldCode], message: text }]);
}

/** Runs one entry of a batch, turning its refusal into its answer. */
export function attempt<Result>(change: () => Result): Result | JobRefusal {
  try {
    return change();
  } catch (error) {
    if (error instanceof ApiError) return { error };
    throw error;
  }
}

/** For a call on one job: its id, or its refusal thrown. */
export function onlyResult([result]: JobResult[]): string {
  if (!result) throw new Error('The batch had no entry.');
  if (result.error) throw result.error;
  return result.id;
}
