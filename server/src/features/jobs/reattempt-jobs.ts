import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { NO_ITEM_RESULT } from '@kerbside/domain/jobs/item-fields';
import { STARTING_STATUSES } from '@kerbside/domain/jobs/job-status';
import { unpaidAmount } from '@kerbside/domain/jobs/unpaid-amount';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';
import { checkPermission, checkScope } from './changes/check-scope';
import { type InputRules, readInputRules, startingStatus } from './changes/input-rules';
import { JobBatch } from './changes/job-batch';
import { type DraftItem, JobDraft } from './changes/job-draft';
import { JobIdentities, lockIdentities, wantedIdentities } from './changes/job-identities';
import { GEOCODED_COLUMNS, isSentBack, withoutStalePins } from './changes/job-pins';
import { blankJob, WRITTEN_COLUMNS } from './changes/new-job';
import { areSameItems, differingColumns, type JobInput, readJobInput } from './changes/read-job-input';
import { type JobResult, refusal } from './job-result';
import type { ItemRow, JobRow } from './tables';
import { readItems } from './views/job-parts';

interface Reattempt {
  id: string;
  /** Fields in which the new job differs. Without a date it is today, or the failed job's if that is later. */
  input: JobInput;
}

/** In a whole failed job sent back, these are not wishes for the next attempt. */
const OF_ONE_ATTEMPT = [
  'date',
  'start_date',
  'vehicle_id',
  'job_sequence',
  'eta_time',
  'run_number',
  'payment_amount',
] as const;

const PLANNING_COLUMNS = ['date', 'job_sequence', 'eta_time'];

/** By the id of each of these jobs that has been reattempted, the id of its undeleted next attempt. */
export async function readNextAttempts(tx: TenantTransaction, ids: string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const rows = await tx.db
    .selectFrom('jobs')
    .select(['id', 'previous_attempt_id'])
    .where('previous_attempt_id', '=', anyOf(ids))
    .where('deleted_at', 'is', null)
    .execute();
  return new Map(rows.map((row) => [row.previous_attempt_id ?? '', row.id]));
}

/** Makes the next attempt of up to 500 failed jobs, and answers with its id. Asking twice makes one. */
export async function reattemptJobs(
  tx: TenantTransaction,
  actor: Actor,
  reattempts: Reattempt[],
): Promise<JobResult[]> {
  checkPermission(actor, 'jobs.reattempt');
  const ids = reattempts.map(({ id }) => id);
  await lockIdentities(tx);
  const rules = await readInputRules(
    tx,
    actor,
    reattempts.map(({ input }) => input),
  );
  const batch = await JobBatch.lock(tx, actor, ids);
  const nextAttempts = await readNextAttempts(tx, ids);
  const items = await readItems(tx, ids);
  const today = dateInZone(tx.now, actor.organisation.timeZone);
  const identities = await JobIdentities.read(tx, actor, [
    { date: today },
    ...reattempts.flatMap(({ id, input }) => wantedIdentities(input, batch.get(id)?.job)),
  ]);

  const made: JobDraft[] = [];
  const results = reattempts.map(({ id, input }): JobResult => {
    const result = batch.change(id, (failed) => {
      const known = nextAttempts.get(id);
      if (known) return known;
      if (failed.job.status !== 'failed')
        throw refusal('invalid_reattempt', 'status', 'invalid', message('jobs.notFailed'));

      const next = new JobDraft(null, carriedOver(failed.job, today, tx.now), tx.now);
      applyChanges(next, input, { rules, failed: failed.job, items: items.get(id) ?? [] });
      identities.claim(next.job);
      failed.record('reattempted');
      made.push(next);
      nextAttempts.set(id, next.job.id);
      return next.job.id;
    });
    return result.error ? result : { id: result.value };
  });
  await batch.save(made);
  return results;
}

function carriedOver(failed: JobRow, today: string, now: Date): JobRow {
  const kept = [...WRITTEN_COLUMNS, ...GEOCODED_COLUMNS, 'tracking_token' as const];
  return {
    ...blankJob(now),
    ...Object.fromEntries(kept.map((name) => [name, failed[name]])),
    attempt: failed.attempt + 1,
    previous_attempt_id: failed.id,
    date: failed.date > today ? failed.date : today,
    start_date: failed.start_date ?? failed.date,
    payment_amount: unpaidAmount(failed),
    pick_up_stage: failed.pick_up_stage,
    job_sequence: null,
    eta_time: null,
    run_number: null,
    pod_time: null,
  };
}

function applyChanges(
  next: JobDraft,
  input: JobInput,
  { rules, failed, items }: { rules: InputRules; failed: JobRow; items: ItemRow[] },
): void {
  const { actor } = rules;
  const isStarting = STARTING_STATUSES.some((status) => status === input.status);
  const read = readJobInput(
    rules,
    { ...input, status: isStarting ? input.status : undefined },
    next.job,
    items,
  );
  if (isSentBack(input))
    for (const name of OF_ONE_ATTEMPT) if (read.columns[name] === failed[name]) delete read.columns[name];
  const { vehicle_id, status, ...values } = read.columns;
  const newItems = read.items;

  const isEdited =
    differingColumns(values, next.job).some((name) => !PLANNING_COLUMNS.includes(name)) ||
    (newItems && !areSameItems(newItems, items));
  if (isEdited) checkPermission(actor, 'jobs.update');

  const carried: DraftItem[] = newItems ?? items;
  next.set(
    { ...withoutStalePins(next.job, values, input), status: startingStatus(rules, { status }) },
    carried.map((item) => ({ ...item, ...NO_ITEM_RESULT, id: undefined })),
  );
  checkScope(actor, next.job);
  next.record('created');
  if (vehicle_id) {
    checkPermission(actor, 'jobs.assign');
    next.assign(vehicle_id, values);
  }
}
