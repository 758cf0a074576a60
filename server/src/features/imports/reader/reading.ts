import type { JobFieldName } from '@kerbside/domain/jobs/job-fields';
import type { FileJob } from './check-draft';
import type { Message } from './message';
import type { Refusal } from './refusal';

export interface Reading {
  jobs: FileJob[];
  refusals: Refusal[];
  refusedJobs: { doNumber?: string; rows: number[] }[];
  /** Rows of a shop's export that need no delivery. */
  leftOut: number;
  missingHeaders: JobFieldName[];
  /** Why nothing could be read. */
  error?: Message;
  warnings: Message[];
}

export function emptyReading(error?: Message): Reading {
  return {
    jobs: [],
    refusals: [],
    refusedJobs: [],
    leftOut: 0,
    missingHeaders: [],
    warnings: [],
    error,
  };
}
