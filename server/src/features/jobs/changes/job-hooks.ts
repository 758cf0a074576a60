import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { FieldError } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import type { Arrangement } from '../arrange-jobs';
import type { JobRow } from '../tables';

/** What a change asks of other features before it is made. What follows from a change is a subscriber. */
export interface JobHooks {
  /**
   * A D.O. number, or null, for each new job that came without one. `supplied` holds the numbers that the
   * rest of the batch brought. It runs under the identities lock, and a dry run takes its writes back.
   */
  numberJobs?(
    tx: TenantTransaction,
    jobs: Pick<JobRow, 'type' | 'group_id'>[],
    supplied: string[],
  ): Promise<(string | null)[]>;
  /** Objections to a transfer that `force` overrules. It runs before the transaction. */
  checkArrangement?(services: Services, actor: Actor, arrangement: Arrangement): Promise<FieldError[]>;
  /** Told of new positions, which write no history and so reach no subscriber. */
  afterPlacing?(tx: TenantTransaction, ids: string[]): Promise<void>;
  /** Each answers, by job id, why that job must be kept. The jobs are locked when it runs. */
  deletionGuards?: ((tx: TenantTransaction, ids: string[]) => Promise<Map<string, string>>)[];
}

/** Filled once, when `features.ts` lists the jobs feature, so that every caller of a use case meets them. */
export const jobHooks: JobHooks = {};
