import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError, notFound } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import { inScope } from '../job-access';
import { attempt, type JobRefusal } from '../job-result';
import { JobDraft } from './job-draft';
import { saveDrafts } from './save-drafts';

export function checkBatchSize(size: number): void {
  if (size > MAX_JOBS_PER_BATCH) {
    throw new ApiError('invalid_data', message('jobs.tooMany', { limit: MAX_JOBS_PER_BATCH }));
  }
}

/** Existing jobs, locked for a use case to change one by one and save together. */
export class JobBatch {
  private constructor(
    private readonly tx: TenantTransaction,
    private readonly actor: Actor,
    private readonly drafts: Map<string, JobDraft>,
  ) {}

  static async lock(
    tx: TenantTransaction,
    actor: Actor,
    ids: string[],
    { withDeleted = false } = {},
  ): Promise<JobBatch> {
    checkBatchSize(ids.length);
    const rows = await tx.db
      .selectFrom('jobs')
      .selectAll()
      .where('id', '=', sql<string>`any(${ids}::uuid[])`)
      .where(inScope(actor))
      .$if(!withDeleted, (query) => query.where('deleted_at', 'is', null))
      // Always in one order, so that two batches cannot deadlock.
      .orderBy('id')
      .forNoKeyUpdate()
      .execute();
    return new JobBatch(tx, actor, new Map(rows.map((row) => [row.id, new JobDraft(row, row, tx.now)])));
  }

  get(id: string): JobDraft | undefined {
    return this.drafts.get(id);
  }

  /** Applies a change whole, or not at all if it throws a refusal. */
  change<Extra = void>(
    id: string,
    apply: (draft: JobDraft) => Extra,
  ): { id: string; value: Extra; error?: never } | JobRefusal {
    return attempt(() => {
      const draft = this.drafts.get(id)?.fork();
      if (!draft) throw notFound();
      const value = apply(draft);
      this.drafts.set(id, draft);
      return { id, value };
    });
  }

  async save(): Promise<void> {
    await this.turnBackFromEarlierStops();
    await saveDrafts(this.tx, this.actor, [...this.drafts.values()]);
  }

  /** A van heads to one job at a time: setting off for another skips the last. */
  private async turnBackFromEarlierStops(): Promise<void> {
    const destinations = new Map<string, JobDraft>();
    for (const draft of this.drafts.values()) {
      const hasSetOff =
        draft.job.status === 'head_to_delivery' &&
        draft.history.some(({ event }) => event === 'status_changed');
      if (hasSetOff && draft.job.vehicle_id) destinations.set(draft.job.vehicle_id, draft);
    }
    if (destinations.size === 0) return;

    for (const vehicleId of [...destinations.keys()].sort()) await this.tx.lock(`heading:${vehicleId}`);
    const others = await this.tx.db
      .selectFrom('jobs')
      .selectAll()
      .where('status', '=', 'head_to_delivery')
      .where('vehicle_id', 'in', [...destinations.keys()])
      .forNoKeyUpdate()
      .execute();
    for (const row of others)
      if (!this.drafts.has(row.id)) this.drafts.set(row.id, new JobDraft(row, row, this.tx.now));

    for (const draft of this.drafts.values()) {
      const destination = destinations.get(draft.job.vehicle_id ?? '');
      if (destination && destination !== draft)
        draft.turnBack({ happenedAt: destination.history.at(-1)?.happened_at });
    }
  }
}
