import { isClosed } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';
import { checkScope } from './changes/check-scope';
import { isHeadedTo, selectHeadedTo } from './changes/headings';
import { JobBatch } from './changes/job-batch';
import type { DraftItem } from './changes/job-draft';
import { JobIdentities, lockIdentities } from './changes/job-identities';
import { GEOCODED_COLUMNS } from './changes/job-pins';
import { readVehicleIds } from './changes/references';
import { readChainCheck } from './delete-jobs';
import { type JobResult, refusal } from './job-result';
import type { JobRow, MilestoneRow } from './tables';

type Entry = Pick<MilestoneRow, 'number' | 'earlier' | 'changed_fields'>;

/** The history that an actor's own action wrote. */
export function selectActionEntries(tx: TenantTransaction, actor: Actor, actionId: string) {
  return tx.db
    .selectFrom('job_milestones')
    .where('action_id', '=', actionId)
    .where('actor_id', '=', actor.id);
}

/** Gives up to 500 jobs the values that they had before an action, unless they have changed again since. */
export async function undoAction(
  tx: TenantTransaction,
  actor: Actor,
  actionId: string,
  ids: string[],
  authorId = actor.id,
): Promise<JobResult[]> {
  const entries = await readEntries(tx, { ...actor, id: authorId }, actionId, ids);
  const earlier = new Map([...entries].map(([id, list]) => [id, valuesBefore(list)]));

  await lockIdentities(tx);
  const vehicleIds = await readVehicleIds(tx);
  const groupIds = await readGroupIds(tx);
  const returning = [...earlier.values()].filter(isHeadedTo);
  const settingOffWith = returning.length > 0 ? returning.flatMap((job) => job.vehicle_id ?? []) : undefined;
  const batch = await JobBatch.lock(tx, actor, ids, { withDeleted: true, settingOffWith });
  const restored = batch.jobs.map((job) => ({ ...job, ...earlier.get(job.id) }));
  const moved = restored.filter(({ id }) => IDENTITY.some((name) => name in (earlier.get(id) ?? {})));
  const identities = await JobIdentities.read(tx, actor, moved);
  const checkChain = await readChainCheck(tx, batch);

  const results = ids.map((id) =>
    batch.change(id, (draft) => {
      const { job } = draft;
      const list = entries.get(id) ?? [];
      if (job.version !== (list[0]?.number ?? 0) + list.length - 1) throw cannotUndo('jobs.changedSince');
      const before = { ...job };
      if (before.deleted_at) checkChain(draft);

      const { items, ...values } = earlier.get(id) ?? {};
      draft.set(values, items);
      if ([values.group_id, values.contractor_group_id].some((groupId) => groupId && !groupIds.has(groupId)))
        throw cannotUndo('jobs.groupGone');
      checkScope(actor, job);
      const hasLostVehicle = job.vehicle_id && !vehicleIds.has(job.vehicle_id) && !isClosed(job.status);
      if (hasLostVehicle && values.vehicle_id) throw cannotUndo('jobs.vehicleGone');
      identities.claim(job, before.deleted_at ? undefined : before);
      draft.record('undone', [...new Set(list.flatMap((entry) => entry.changed_fields))]);
      if (hasLostVehicle) draft.assign(null);
    }),
  );
  await keepPresentHeadings(tx, batch);
  await batch.save();
  return results;
}

const IDENTITY = ['type', 'do_number', 'date', 'deleted_at'];

function cannotUndo(key: 'jobs.changedSince' | 'jobs.groupGone' | 'jobs.vehicleGone') {
  return refusal('conflict', 'id', 'conflict', message(key));
}

async function readEntries(tx: TenantTransaction, actor: Actor, actionId: string, ids: string[]) {
  const rows = await selectActionEntries(tx, actor, actionId)
    .select(['job_id', 'number', 'earlier', 'changed_fields'])
    .where('job_id', '=', anyOf(ids))
    .orderBy('number')
    .execute();
  const entries = new Map<string, Entry[]>();
  for (const row of rows) entries.set(row.job_id, [...(entries.get(row.job_id) ?? []), row]);
  return entries;
}

function valuesBefore(entries: Entry[]): Partial<JobRow> & { items?: DraftItem[] } {
  const values: Partial<JobRow> = Object.assign({}, ...entries.map(({ earlier }) => earlier).reverse());
  // An address that goes back is placed afresh.
  for (const name of GEOCODED_COLUMNS) delete values[name];
  return values;
}

async function readGroupIds(tx: TenantTransaction): Promise<Set<string>> {
  const rows = await tx.db
    .selectFrom('groups')
    .select('id')
    .unionAll(tx.db.selectFrom('contractor_groups').select('id'))
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/** A van that has set off for another stop meanwhile goes on to that one. */
async function keepPresentHeadings(tx: TenantTransaction, batch: JobBatch): Promise<void> {
  const headedTo = batch.jobs.filter(isHeadedTo);
  if (headedTo.length === 0) return;
  const stored = await selectHeadedTo(
    tx,
    headedTo.flatMap((job) => job.vehicle_id ?? []),
  )
    .select(['id', 'vehicle_id'])
    .execute();
  const present = stored.filter(({ id, vehicle_id }) => {
    const job = batch.get(id)?.job;
    return !job || (isHeadedTo(job) && job.vehicle_id === vehicle_id);
  });
  for (const job of headedTo) {
    if (present.some(({ id, vehicle_id }) => vehicle_id === job.vehicle_id && id !== job.id))
      batch.change(job.id, (draft) => draft.turnBack());
  }
}
