import { checkField } from '@kerbside/domain/fields/check-field';
import { PROBLEM_CODES } from '@kerbside/domain/fields/field-problem';
import { jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import { sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { anyText } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError } from '../../../platform/errors';
import { domainText, message } from '../../../platform/messages';
import { refusal } from '../job-result';
import type { JobRow } from '../tables';

type Identity = Pick<JobRow, 'type' | 'do_number' | 'date' | 'attempt'>;

const keyOf = ({ type, do_number, date, attempt }: Identity) =>
  JSON.stringify([type, do_number, date, attempt]);

/** Take it before locking any job: whoever holds it decides which numbers are free and how full a day is. */
export function lockIdentities(tx: TenantTransaction): Promise<void> {
  return tx.lock('job-identities');
}

/** The numbers and dates that a job has and that an input, not yet checked, may give it. */
export function wantedIdentities(
  input: Record<string, unknown>,
  job: Identity | undefined,
): Partial<Identity>[] {
  const text = (type: 'identifier' | 'date', given: unknown) => checkField({ type }, given).value?.toString();
  return job ? [job, { do_number: text('identifier', input.do_number), date: text('date', input.date) }] : [];
}

export interface IdentityOptions {
  /** A reattempt holds its number against a first attempt on the same day. */
  anyAttempt?: boolean;
  /** Jobs that the earlier batches of a dry run would have added to their days. */
  unsaved?: { date: string; jobs: number }[];
}

/** Which D.O. numbers are taken and how many jobs each day has, kept up to date as a batch claims more. */
export class JobIdentities {
  private constructor(
    private readonly holders: Map<string, string>,
    private readonly dayCounts: Map<string, number>,
    private readonly dailyLimit: number | null,
  ) {}

  /** Reads what bears on these candidates, in every group: a number is unique in the whole organisation. */
  static async read(
    tx: TenantTransaction,
    actor: Actor,
    candidates: Partial<Identity>[],
    { anyAttempt = false, unsaved = [] }: IdentityOptions = {},
  ): Promise<JobIdentities> {
    if (candidates.length === 0) return new JobIdentities(new Map(), new Map(), null);
    const numbers = candidates.flatMap((candidate) => candidate.do_number ?? []);
    const dates = [...new Set(candidates.flatMap((candidate) => candidate.date ?? []))];
    const onDates = tx.db
      .selectFrom('jobs')
      .where('deleted_at', 'is', null)
      .where('date', '=', sql<string>`any(${dates}::date[])`);

    const holders = await onDates
      .select(['id', 'type', 'do_number', 'date', 'attempt'])
      .where('do_number', '=', anyText(numbers))
      .execute();
    const limit = actor.organisation.limits.jobs_per_day;
    const days =
      limit === null
        ? []
        : await onDates
            .select(['date', sql<number>`count(*)`.as('jobs')])
            .groupBy('date')
            .execute();
    const dayCounts = new Map<string, number>();
    for (const { date, jobs } of [...days, ...unsaved])
      dayCounts.set(date, (dayCounts.get(date) ?? 0) + jobs);
    const asFirst = anyAttempt ? holders.map((job) => ({ ...job, attempt: 1 })) : [];
    return new JobIdentities(
      new Map([...asFirst, ...holders].map((job) => [keyOf(job), job.id])),
      dayCounts,
      limit,
    );
  }

  holderOf(identity: Identity): string | undefined {
    return this.holders.get(keyOf(identity));
  }

  /** Gives a job its number and a place in its day, giving up those that it had `before`, or refuses. */
  claim(job: Identity & { id: string }, before?: Identity): void {
    if (before && keyOf(before) === keyOf(job)) return;
    if (this.holders.has(keyOf(job))) {
      const label = domainText(jobFieldLabelKey('do_number', job.type));
      const text = message('jobs.duplicate', { label, number: job.do_number, date: job.date });
      throw refusal('validation_failed', 'do_number', PROBLEM_CODES.taken, text);
    }
    if (this.dailyLimit !== null && before?.date !== job.date) {
      const jobs = this.dayCounts.get(job.date) ?? 0;
      if (jobs >= this.dailyLimit) {
        throw new ApiError(
          'plan_limit_reached',
          message('jobs.dailyLimit', { limit: this.dailyLimit, date: job.date }),
        );
      }
      this.dayCounts.set(job.date, jobs + 1);
    }
    // The old number stays taken until the batch commits: the unique index is checked row by row.
    this.holders.set(keyOf(job), job.id);
  }
}
