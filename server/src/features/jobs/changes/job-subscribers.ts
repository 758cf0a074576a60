import type { JobEvent } from '@kerbside/domain/jobs/job-history';
import type { JobStatus } from '@kerbside/domain/jobs/job-status';
import type { Task, TaskName } from '../../../platform/queue/task';

/** One batch's history entries. The number says which came first for a job, and makes a repeat easy to spot. */
export interface JobChanges {
  changes: { job_id: string; number: number; event: JobEvent; status: JobStatus }[];
}

export interface JobSubscriber extends Task<JobChanges> {
  /** The only events that it is told of; all, when absent. */
  events?: JobEvent[];
}

export const JOB_CHANGES: TaskName<JobChanges> = { name: 'job-changes' };

/** Gives each subscriber its own entry, so that one that fails is retried alone. */
export function fanOutJobChanges(subscribers: JobSubscriber[]): Task<JobChanges> {
  return {
    ...JOB_CHANGES,
    run: ({ changes: all }, { inTenant }) =>
      inTenant(async (tx) => {
        for (const subscriber of subscribers) {
          const changes = all.filter(({ event }) => subscriber.events?.includes(event) ?? true);
          if (changes.length > 0) tx.enqueue(subscriber, { changes });
        }
      }),
  };
}
