import { JOB_FIELD_NAMES, type JobFieldName } from '@kerbside/domain/jobs/job-fields';
import { DEFAULT_STATUS, type JobStatus, STARTING_STATUSES } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { newId, newSecret } from '../../platform/ids';
import { message } from '../../platform/messages';
import { checkPermission, checkScope } from './changes/check-scope';
import { checkBatchSize } from './changes/job-batch';
import { JobDraft } from './changes/job-draft';
import { JobIdentities, lockIdentities } from './changes/job-identities';
import {
  areSameItems,
  differingColumns,
  type JobInput,
  mergeItems,
  type ReadJob,
  readJobInput,
} from './changes/read-job-input';
import { readReferences } from './changes/references';
import { saveDrafts } from './changes/save-drafts';
import { inScope } from './job-access';
import { attempt, type JobRefusal, type JobResult, refusal } from './job-result';
import { type JobRow, NAMED_REFERENCES } from './tables';
import { readItems } from './views/job-parts';

const TRACKING_TOKEN_BYTES = 16;
const NULL_COLUMNS = Object.fromEntries(
  [...JOB_FIELD_NAMES.filter((name) => !(name in NAMED_REFERENCES)), 'vehicle_id'].map((name) => [
    name,
    null,
  ]),
);

interface Candidate extends ReadJob {
  draft: JobDraft;
  error?: never;
}

/** Creates up to 500 jobs. With `dryRun` it gives the same answers and writes nothing. */
export async function createJobs(
  tx: TenantTransaction,
  actor: Actor,
  inputs: JobInput[],
  { dryRun = false } = {},
): Promise<JobResult[]> {
  checkPermission(actor, 'jobs.create');
  checkBatchSize(inputs.length);
  await lockIdentities(tx);
  const references = await readReferences(tx, inputs);

  const entries = inputs.map((input) =>
    attempt((): Candidate => {
      const { columns, items } = readJobInput(actor, input, references);
      const read = { columns, items: items && mergeItems(actor, items, input, []) };
      return { ...read, draft: draftNewJob(actor, read, tx.now) };
    }),
  );
  const candidates = entries.filter((entry): entry is Candidate => !entry.error);
  const identities = await JobIdentities.read(
    tx,
    actor,
    candidates.map(({ draft }) => draft.job),
  );
  const existing = await compareWithExisting(tx, actor, candidates, identities);

  const accepted: JobDraft[] = [];
  const results = entries.map((entry): JobResult => {
    if (entry.error) return entry;
    const result = attempt(() => identities.claim(entry.draft.job));
    if (result) return { ...result, existing: existing.get(entry) };
    accepted.push(entry.draft);
    return { id: entry.draft.job.id };
  });
  if (!dryRun) await saveDrafts(tx, actor, accepted);
  return results;
}

function draftNewJob(actor: Actor, { columns, items }: ReadJob, now: Date): JobDraft {
  const { vehicle_id, ...values } = columns;
  const draft = new JobDraft(null, blankJob(now), now);
  draft.set({ ...values, status: startingStatus(actor, columns) }, items);
  draft.job.primary_job_status ??= draft.job.status;
  // Someone with a single group need not name it.
  const only = (ids: string[] | null) => (ids?.length === 1 ? (ids[0] ?? null) : null);
  draft.job.group_id ??= only(actor.scope.groupIds);
  draft.job.contractor_group_id ??= only(actor.scope.contractorGroupIds);
  checkScope(actor, draft.job);
  draft.record('created');

  if (vehicle_id) {
    checkPermission(actor, 'jobs.assign');
    draft.assign(vehicle_id, values);
  }
  return draft;
}

function blankJob(now: Date): JobRow {
  const own: Partial<JobRow> = {
    id: newId(),
    type: 'Delivery',
    resume_status: null,
    version: 0,
    attempt: 1,
    tracking_token: newSecret(TRACKING_TOKEN_BYTES),
    items_count: 0,
    created_at: now,
  };
  return { ...NULL_COLUMNS, ...own } as JobRow;
}

function startingStatus(actor: Actor, { status, primary_job_status }: Partial<JobRow>): JobStatus {
  // The office releases a customer's job.
  if (actor.role === 'customer') return 'info_recv';
  const wanted = status ?? primary_job_status ?? DEFAULT_STATUS;
  const allowed = STARTING_STATUSES.find((candidate) => candidate === wanted);
  if (allowed) return allowed;
  const text = message('jobs.notAStartingStatus', { status: wanted, choices: STARTING_STATUSES.join(', ') });
  throw refusal('validation_failed', 'status', 'invalid', text);
}

/** Tells a repeat of a stored job from a different job under the same number. */
async function compareWithExisting(
  tx: TenantTransaction,
  actor: Actor,
  candidates: Candidate[],
  identities: JobIdentities,
) {
  const comparisons = new Map<Candidate, JobRefusal['existing']>();
  const ids = candidates.flatMap(({ draft }) => identities.holderOf(draft.job) ?? []);
  if (ids.length === 0) return comparisons;

  const rows = await tx.db
    .selectFrom('jobs')
    .selectAll()
    .where('id', 'in', ids)
    .where(inScope(actor))
    .execute();
  const jobs = new Map<string | undefined, JobRow>(rows.map((job) => [job.id, job]));
  const items = await readItems(tx, ids);
  for (const candidate of candidates) {
    const job = jobs.get(identities.holderOf(candidate.draft.job));
    if (!job) continue;
    // Work on the job since then is no difference: its status, and whatever the input leaves blank.
    const given = Object.entries(candidate.columns).filter(
      ([name, value]) => value !== null && name !== 'status',
    );
    const differingFields = differingColumns(Object.fromEntries(given), job).map((column) =>
      column === 'vehicle_id' ? 'assign_to' : (column as JobFieldName),
    );
    const hasOtherItems = candidate.items?.length && !areSameItems(candidate.items, items.get(job.id) ?? []);
    comparisons.set(candidate, {
      id: job.id,
      differingFields: [...differingFields, ...(hasOtherItems ? ['items' as const] : [])],
    });
  }
  return comparisons;
}
