import type { TenantTransaction } from '../database/tenant-transaction';
import type { Services } from '../services';

export interface TaskContext {
  services: Services;
  organisationId: string;
  /** A transaction in the organisation that queued the task. */
  inTenant: <Result>(work: (tx: TenantTransaction) => Promise<Result>) => Promise<Result>;
  /** True when a failure now will not be retried. */
  isLastTry: boolean;
}

/** Work that outlives a request. It runs at least once, so it must be safe to run again. */
export interface Task<Data extends object> {
  name: string;
  /** After this long the worker is taken for dead and the task runs again. Long work queues its next step. */
  timeoutSeconds?: number;
  /** Entries that one process works on at once; 1 when absent. */
  concurrency?: number;
  run(data: Data, context: TaskContext): Promise<void>;
}

/** Enough of a task to queue it, for code that must not import its handler. */
export type TaskName<Data extends object> = Pick<Task<Data>, 'name'> & Partial<Task<Data>>;

/** Upkeep that one process of the installation runs on a cron schedule, in UTC. */
export interface Schedule {
  name: string;
  cron: string;
  run(services: Services): Promise<void>;
}
