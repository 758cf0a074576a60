import { checkField } from '@kerbside/domain/fields/check-field';
import { jobFieldLabelKey, READ_ONLY_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidFields, toFieldError } from '../../platform/errors';
import { domainText, message } from '../../platform/messages';
import { checkAssignable } from './assign-jobs';
import { checkPermission, checkScope } from './changes/check-scope';
import { JobBatch } from './changes/job-batch';
import type { JobDraft } from './changes/job-draft';
import { JobIdentities, lockIdentities } from './changes/job-identities';
import {
  areSameItems,
  differingColumns,
  type JobInput,
  mergeItems,
  readJobInput,
} from './changes/read-job-input';
import { type References, readReferences } from './changes/references';
import { canEdit } from './job-access';
import { type JobResult, refusal } from './job-result';
import type { ItemRow, JobRow, MilestoneRow } from './tables';
import { readItems, readMilestones } from './views/job-parts';

export interface JobUpdate {
  id: string;
  /** Only the fields present change. */
  input: JobInput;
  /** The version that the caller saw. A field that someone has changed since then is a conflict. */
  version?: number;
}

interface Surroundings {
  actor: Actor;
  references: References;
  items: ItemRow[];
  milestones: MilestoneRow[];
}

export async function updateJobs(
  tx: TenantTransaction,
  actor: Actor,
  updates: JobUpdate[],
): Promise<JobResult[]> {
  const idsWhere = (test: (update: JobUpdate) => unknown) => updates.filter(test).map(({ id }) => id);
  const renamed = updates.filter(({ input }) => ['do_number', 'date', 'type'].some((name) => name in input));
  if (renamed.length > 0) await lockIdentities(tx);
  const references = await readReferences(
    tx,
    updates.map(({ input }) => input),
  );
  const batch = await JobBatch.lock(
    tx,
    actor,
    idsWhere(() => true),
  );
  const items = await readItems(
    tx,
    idsWhere(({ input }) => input.items !== undefined),
  );
  const milestones = await readMilestones(
    tx,
    idsWhere(({ version }) => version !== undefined),
  );
  const identities = await JobIdentities.read(
    tx,
    actor,
    renamed.flatMap(({ id, input }) => wantedIdentities(input, batch.get(id))),
  );

  const results = updates.map((update) =>
    batch.change(update.id, (draft) => {
      const before = { ...draft.job };
      applyUpdate(draft, update, {
        actor,
        references,
        items: items.get(update.id) ?? [],
        milestones: milestones.get(update.id) ?? [],
      });
      identities.claim(draft.job, before);
    }),
  );
  await batch.save();
  return results;
}

function wantedIdentities(input: JobInput, draft: JobDraft | undefined): Partial<JobRow>[] {
  const text = (type: 'identifier' | 'date', given: unknown) => checkField({ type }, given).value?.toString();
  return draft
    ? [draft.job, { do_number: text('identifier', input.do_number), date: text('date', input.date) }]
    : [];
}

function applyUpdate(
  draft: JobDraft,
  { input, version }: JobUpdate,
  { actor, references, items, milestones }: Surroundings,
): void {
  const { job } = draft;
  const read = readJobInput(actor, input, references, job);
  const { status = job.status, vehicle_id = job.vehicle_id, ...values } = read.columns;
  const merged = read.items && mergeItems(actor, read.items, input, items);
  const newItems = merged && !areSameItems(merged, items) ? merged : undefined;
  const columns = differingColumns(values, job);
  const edited = [...columns, ...(newItems ? ['items'] : [])];
  const isReassigned = vehicle_id !== job.vehicle_id;
  const isMoved = status !== job.status;

  const changed = [...edited, ...(isReassigned ? ['assign_to'] : []), ...(isMoved ? ['status'] : [])];
  if (changed.length === 0) return;
  if (version !== undefined)
    checkNoConflict(
      changed,
      milestones.filter(({ number }) => number > version),
    );
  if (!canEdit(actor, job))
    throw refusal('update_failed', 'status', 'uneditable', message('jobs.uneditable'));

  if (isReassigned) {
    checkPermission(actor, 'jobs.assign');
    checkAssignable(job);
    draft.assign(vehicle_id, values);
  }
  if (edited.length > 0) {
    checkPermission(actor, 'jobs.update');
    // The job leaves the driver's list, so the van cannot still be on its way to it.
    if (columns.includes('date')) draft.turnBack();
    draft.set(Object.fromEntries(columns.map((name) => [name, read.columns[name]])), newItems);
    checkScope(actor, draft.job);
    draft.record('updated', edited);
  }
  if (isMoved) {
    checkPermission(actor, isOutcome(status) ? 'jobs.manual_pod' : 'jobs.update_status');
    draft.changeStatus(status, { reason: readReason(input) });
  }
}

/** Read-only, except beside a change of status. */
function readReason(input: JobInput): string | undefined {
  const { value, problem } = checkField(READ_ONLY_JOB_FIELDS.reason, input.reason);
  if (problem)
    throw invalidFields([
      toFieldError({ ...problem, field: 'reason', labelKey: jobFieldLabelKey('reason') }),
    ]);
  return value?.toString();
}

function checkNoConflict(fields: string[], since: MilestoneRow[]): void {
  const errors = fields.flatMap((field) => {
    const change = since.findLast(
      (entry) => entry.actor_kind !== 'system' && entry.changed_fields.includes(field),
    );
    if (!change) return [];
    const text = message('jobs.fieldChanged', {
      label: domainText(`domain:fields.${field}`),
      name: change.actor_name,
    });
    return [{ field, codes: ['conflict'], message: text }];
  });
  if (errors.length > 0)
    throw new ApiError('conflict', errors.map((error) => error.message).join(' '), errors);
}
