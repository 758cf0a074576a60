import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import type { Actor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError, notFound } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import { inScope } from '../job-access';
import { attempt, type JobRefusal } from '../job-result';
import type { JobRow } from '../tables';
import { ANNOUNCED_COLUMNS } from './announce-jobs';
import { isHeadedTo, lockHeadings, selectHeadedTo } from './headings';
import { JobDraft } from './job-draft';
import { saveDrafts } from './save-drafts';

/** All that assigning, turning back and deleting read or write: a tenth of the row. */
const PROGRESS_COLUMNS = [
  ...ANNOUNCED_COLUMNS,
  ...(['version', 'type', 'status', 'resume_status', 'pick_up_stage'] as const),
  ...(['job_sequence', 'eta_time', 'deleted_at'] as const),
];

interface LockOptions {
  withDeleted?: boolean;
  /** Reads only the columns of a job's progress. The others are absent from its draft. */
  progressOnly?: boolean;
  /** Given when a van may set off for one of the jobs: any vehicles that the batch assigns first. */
  settingOffWith?: string[];
}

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
    { withDeleted = false, progressOnly = false, settingOffWith }: LockOptions = {},
  ): Promise<JobBatch> {
    checkBatchSize(ids.length);
    if (settingOffWith) await lockHeadings(tx, ids, settingOffWith);
    const jobs = tx.db
      .selectFrom('jobs')
      .where('id', '=', anyOf(ids))
      .where(inScope(actor))
      .$if(!withDeleted, (query) => query.where('deleted_at', 'is', null))
      // Always in one order, so that two batches cannot deadlock.
      .orderBy('id')
      .forNoKeyUpdate();
    const rows = (await (progressOnly
      ? jobs.select(PROGRESS_COLUMNS)
      : jobs.selectAll()
    ).execute()) as JobRow[];
    return new JobBatch(tx, actor, new Map(rows.map((row) => [row.id, new JobDraft(row, row, tx.now)])));
  }

  get(id: string): JobDraft | undefined {
    return this.drafts.get(id);
  }

  get jobs(): JobRow[] {
    return [...this.drafts.values()].map(({ job }) => job);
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

  /** Saves the batch, and with it any new jobs that it gave rise to. */
  async save(newJobs: JobDraft[] = []): Promise<void> {
    await this.turnBackFromEarlierStops();
    await saveDrafts(this.tx, this.actor, [...this.drafts.values(), ...newJobs]);
  }

  /** A van heads to one stop at a time: setting off for another skips the last. */
  private async turnBackFromEarlierStops(): Promise<void> {
    const destinations = new Map<string, JobDraft>();
    for (const draft of this.drafts.values()) {
      const hasSetOff =
        isHeadedTo(draft.job) &&
        draft.history.some(({ event }) => event === 'status_changed' || event === 'head_to_pick_up');
      if (hasSetOff && draft.job.vehicle_id) destinations.set(draft.job.vehicle_id, draft);
    }
    if (destinations.size === 0) return;

    // `lock` took these already, unless a job changed vehicle while it waited.
    const vehicleIds = [...destinations.keys()];
    await lockHeadings(this.tx, [], vehicleIds);
    for (const row of await selectHeadedTo(this.tx, vehicleIds).selectAll().execute())
      if (!this.drafts.has(row.id)) this.drafts.set(row.id, new JobDraft(row, row, this.tx.now));

    for (const draft of this.drafts.values()) {
      const destination = destinations.get(draft.job.vehicle_id ?? '');
      if (destination && destination !== draft)
        draft.turnBack({ happenedAt: destination.history.at(-1)?.happened_at });
    }
  }
}
