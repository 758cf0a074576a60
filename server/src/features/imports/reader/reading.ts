import type { JobFieldName } from '@kerbside/domain/jobs/job-fields';
import type { FileOutline } from './jobs/find-job-table';
import type { Message } from './message';
import type { Refusal } from './refusal';

export interface Reading {
  jobCount: number;
  refusals: Refusal[];
  refusedJobs: { doNumber?: string; rows: number[] }[];
  /** Rows of a shop's export that need no delivery. */
  leftOut: number;
  /** The jobs get their numbers when they are written. */
  isUnnumbered: boolean;
  /** What some job took from the import, as its rows gave none. */
  assumed: { date?: string; type?: string };
  missingHeaders: JobFieldName[];
  /** Absent when the file holds no table. */
  outline?: FileOutline;
  /** Why nothing could be read. */
  error?: Message;
  warnings: Message[];
}

export function emptyReading(error?: Message): Reading {
  return {
    jobCount: 0,
    refusals: [],
    refusedJobs: [],
    leftOut: 0,
    isUnnumbered: false,
    assumed: {},
    missingHeaders: [],
    warnings: [],
    error,
  };
}
