import { sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { insertRows } from '../../../platform/database/insert-rows';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { newId } from '../../../platform/ids';
import type { ActorColumns, JobRow } from '../tables';
import { announceJobs } from './announce-jobs';
import type { JobDraft } from './job-draft';
import { JOB_CHANGES } from './job-subscribers';

export function actorColumns({ kind, id, name }: Actor): ActorColumns {
  return { actor_kind: kind, actor_id: id, actor_name: name };
}

/**
 * The one place that writes jobs. The rows, their history, the queue entry and the live events commit
 * together: nothing is announced that did not happen, and nothing that happened goes unannounced.
 */
export async function saveDrafts(tx: TenantTransaction, actor: Actor, all: JobDraft[]): Promise<void> {
  const drafts = all.filter((draft) => draft.history.length > 0);
  if (drafts.length === 0) return;

  await updateRows(
    tx,
    drafts.filter((draft) => draft.stored),
  );
  await insertRows(
    tx,
    'jobs',
    drafts.filter((draft) => !draft.stored).map((draft) => draft.job),
  );
  await replaceItems(
    tx,
    drafts.filter((draft) => draft.items),
  );
  await appendHistory(tx, actor, drafts);

  const changes = drafts.flatMap(({ job, history }) =>
    history.map(({ number, event, status }) => ({ job_id: job.id, number, event, status })),
  );
  tx.enqueue(JOB_CHANGES, { changes });
  // The row as it was is announced too, to the audiences that the job has left.
  announceJobs(
    tx,
    drafts.flatMap(({ stored, job }) => (stored ? [stored, job] : [job])),
  );
}

/** Writes the columns that differ from the stored rows. */
export async function updateRows(
  tx: TenantTransaction,
  drafts: Pick<JobDraft, 'stored' | 'job'>[],
): Promise<void> {
  const [first] = drafts;
  if (!first) return;
  const columns = (Object.keys(first.job) as (keyof JobRow)[]).filter((column) =>
    drafts.some(({ stored, job }) => stored?.[column] !== job[column]),
  );
  if (columns.length === 0) return;
  const rows = drafts.map(({ job }) =>
    Object.fromEntries([['id', job.id], ...columns.map((name) => [name, job[name]])]),
  );
  await sql`update jobs set ${sql.join(columns.map((name) => sql`${sql.id(name)} = changed.${sql.id(name)}`))}
    from jsonb_populate_recordset(null::jobs, ${JSON.stringify(rows)}::jsonb) changed
    where jobs.id = changed.id and jobs.id = any(${drafts.map(({ job }) => job.id)}::uuid[])`.execute(tx.db);
}

async function replaceItems(tx: TenantTransaction, drafts: JobDraft[]): Promise<void> {
  const storedIds = drafts.flatMap(({ stored }) => stored?.id ?? []);
  if (storedIds.length > 0) await tx.db.deleteFrom('job_items').where('job_id', 'in', storedIds).execute();
  const rows = drafts.flatMap(({ job, items = [] }) =>
    items.map((item, position) => ({ ...item, id: item.id ?? newId(), job_id: job.id, position })),
  );
  await insertRows(tx, 'job_items', rows);
}

async function appendHistory(tx: TenantTransaction, actor: Actor, drafts: JobDraft[]): Promise<void> {
  const entries = drafts.flatMap(({ job, history }) =>
    history.map(({ happened_at, ...entry }) => ({
      ...entry,
      job_id: job.id,
      // Nearly always now, and writing a date as text is most of what an entry costs here.
      happened_at: happened_at === tx.now ? undefined : happened_at,
      from_vehicle_id: entry.vehicle_id ? entry.earlier.vehicle_id : undefined,
    })),
  );
  const nameOf = (column: string) => sql`(select name from vehicles where id = ${sql.ref(column)})`;
  await sql`insert into job_milestones (
      job_id, number, event, status, vehicle_id, reason, changed_fields, earlier, vehicle_name, from_vehicle_name,
      happened_at, created_at, action_id, actor_kind, actor_id, actor_name
    )
    select job_id, number, event, status, vehicle_id, reason, changed_fields, earlier,
      ${nameOf('entry.vehicle_id')}, ${nameOf('entry.from_vehicle_id')}, coalesce(happened_at, ${tx.now}), ${tx.now},
      ${actor.actionId ?? null}::uuid, ${actor.kind}, ${actor.id}::uuid, ${actor.name}
    from json_to_recordset(${JSON.stringify(entries)}::json) entry (
      job_id uuid, number integer, event text, status text, vehicle_id uuid, reason text, changed_fields text[],
      earlier jsonb, from_vehicle_id uuid, happened_at timestamptz
    )`.execute(tx.db);
}
