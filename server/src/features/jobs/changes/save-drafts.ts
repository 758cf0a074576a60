import { sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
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
  const rows: Record<string, Record<string, unknown>> = {};
  for (const { job } of drafts) {
    const row: Record<string, unknown> = {};
    for (const name of columns) row[name] = job[name];
    rows[job.id] = row;
  }
  // Each job looks its values up by id: a join would leave the planner to guess how many there are.
  const names = sql.join(columns.map((name) => sql.id(name)));
  await sql`update jobs set (${names}) = (
      select ${names} from jsonb_populate_record(null::jobs, ${JSON.stringify(rows)}::jsonb -> jobs.id::text)
    )
    where id = ${anyOf(Object.keys(rows))}`.execute(tx.db);
}

async function replaceItems(tx: TenantTransaction, drafts: JobDraft[]): Promise<void> {
  const storedIds = drafts.flatMap(({ stored }) => stored?.id ?? []);
  if (storedIds.length > 0) await tx.db.deleteFrom('job_items').where('job_id', 'in', storedIds).execute();
  const rows = drafts.flatMap(({ job, items = [] }) =>
    items.map((item, position) =>
      Object.assign({}, item, { id: item.id ?? newId(), job_id: job.id, position }),
    ),
  );
  await insertRows(tx, 'job_items', rows);
}

async function readVehicleNames(tx: TenantTransaction, drafts: JobDraft[]): Promise<Map<unknown, string>> {
  const ids = new Set<string>();
  for (const { stored, history } of drafts)
    for (const state of [stored, ...history]) if (state?.vehicle_id) ids.add(state.vehicle_id);
  if (ids.size === 0) return new Map();
  const vehicles = await tx.db
    .selectFrom('vehicles')
    .select(['id', 'name'])
    .where('id', '=', anyOf([...ids]))
    .execute();
  return new Map(vehicles.map(({ id, name }) => [id, name]));
}

/** What the entries share is sent once, not in each. */
async function appendHistory(tx: TenantTransaction, actor: Actor, drafts: JobDraft[]): Promise<void> {
  const names = await readVehicleNames(tx, drafts);
  const entries = drafts.flatMap(({ job, history }) =>
    history.map(({ number, event, status, vehicle_id, reason, changed_fields, earlier, happened_at }) => ({
      job_id: job.id,
      number,
      event,
      status,
      vehicle_id,
      changed_fields,
      earlier,
      reason: reason ?? undefined,
      vehicle_name: names.get(vehicle_id),
      from_vehicle_name: vehicle_id ? names.get(earlier.vehicle_id) : undefined,
      happened_at: happened_at === tx.now ? undefined : happened_at,
    })),
  );
  await sql`insert into job_milestones (
      job_id, number, event, status, vehicle_id, changed_fields, earlier, reason, vehicle_name, from_vehicle_name,
      happened_at, created_at, action_id, actor_kind, actor_id, actor_name
    )
    select job_id, number, event, status, vehicle_id, changed_fields, earlier, reason, vehicle_name, from_vehicle_name,
      coalesce(happened_at, ${tx.now}), ${tx.now},
      ${actor.actionId ?? null}::uuid, ${actor.kind}, ${actor.id}::uuid, ${actor.name}
    from jsonb_populate_recordset(null::job_milestones, ${JSON.stringify(entries)}::jsonb)`.execute(tx.db);
}
