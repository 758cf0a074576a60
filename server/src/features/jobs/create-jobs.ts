import type { JobFieldName } from '@kerbside/domain/jobs/job-fields';
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { checkPermission, checkScope } from './changes/check-scope';
import { type InputRules, readInputRules, startingStatus } from './changes/input-rules';
import { checkBatchSize } from './changes/job-batch';
import { JobDraft } from './changes/job-draft';
import { type IdentityOptions, JobIdentities, lockIdentities } from './changes/job-identities';
import { blankJob } from './changes/new-job';
import { withNumbers } from './changes/number-jobs';
import {
  areSameItems,
  differingColumns,
  type JobInput,
  type ReadJob,
  readJobInput,
} from './changes/read-job-input';
import { saveDrafts } from './changes/save-drafts';
import { inScope } from './job-access';
import { attempt, type JobRefusal, type JobResult } from './job-result';
import type { JobRow } from './tables';
import { readItems } from './views/job-parts';

interface Candidate extends ReadJob {
  draft: JobDraft;
  error?: never;
}

/** Creates up to 500 jobs. With `dryRun` it gives the same answers and writes nothing. */
export async function createJobs(
  tx: TenantTransaction,
  actor: Actor,
  inputs: JobInput[],
  { dryRun = false, ...identityOptions }: { dryRun?: boolean } & IdentityOptions = {},
): Promise<JobResult[]> {
  checkPermission(actor, 'jobs.create');
  checkBatchSize(inputs.length);
  await lockIdentities(tx);
  const grouped = inputs.map((input) => withOnlyGroup(actor, input));
  const rules = await readInputRules(tx, actor, grouped);
  if (dryRun) await sql`savepoint numbering`.execute(tx.db);
  const numbered = await withNumbers(tx, rules, grouped);
  if (dryRun) await sql`rollback to savepoint numbering`.execute(tx.db);

  const entries = numbered.map((input) =>
    attempt((): Candidate => {
      const read = readJobInput(rules, input);
      return { columns: read.columns, items: read.items, draft: draftNewJob(rules, read, tx.now) };
    }),
  );
  const candidates = entries.filter((entry): entry is Candidate => !entry.error);
  const identities = await JobIdentities.read(
    tx,
    actor,
    candidates.map(({ draft }) => draft.job),
    identityOptions,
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

const only = (ids: string[] | null) => (ids?.length === 1 ? (ids[0] ?? null) : null);

/** Someone with a single group need not name it. */
function withOnlyGroup({ scope }: Actor, input: JobInput): JobInput {
  const groupId = only(scope.groupIds);
  return groupId && !input.group_id && !input.group_name ? { ...input, group_id: groupId } : input;
}

function draftNewJob(rules: InputRules, { columns, items }: ReadJob, now: Date): JobDraft {
  const { actor } = rules;
  const { vehicle_id, ...values } = columns;
  const draft = new JobDraft(null, blankJob(now), now);
  values.status = startingStatus(rules, columns);
  draft.set(values, items);
  draft.job.primary_job_status ??= draft.job.status;
  draft.job.carrier ??= actor.organisation.carrier;
  // The group may be hidden from them, and so have been dropped from the input.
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
