import { MAX_JOBS_PER_ACTION, MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { z } from 'zod';
import type { Actor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError } from '../../../platform/errors';
import { idSchema, newId } from '../../../platform/ids';
import { message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import { inScope } from '../job-access';
import type { JobResult } from '../job-result';
import { isEmptyFilter, jobFilterSchema, selectJobs } from '../views/job-filter';

const idsSchema = z.array(idSchema).max(MAX_JOBS_PER_ACTION);

export const selectionSchema = z.object({
  ids: idsSchema.optional(),
  filter: jobFilterSchema
    .optional()
    .describe('With no ids, every job that matches; with ids, those that still do'),
  except_ids: idsSchema.optional(),
});
type Selection = z.infer<typeof selectionSchema>;

export const refusedSchema = z
  .array(
    z.object({ id: z.string(), do_number: z.string().nullable(), code: z.string(), message: z.string() }),
  )
  .meta({ id: 'RefusedJobs' });

export const outcomeSchema = z.object({
  data: z
    .object({
      done_count: z.number().int(),
      refused: refusedSchema,
      action_id: z.string().nullable().describe('For POST /jobs/undo; null if it cannot be undone'),
    })
    .meta({ id: 'ActionOutcome' }),
});
type Outcome = z.infer<typeof outcomeSchema>['data'];

interface Context {
  caller: Actor;
  services: Services;
}

type Act = (tx: TenantTransaction, actor: Actor, ids: string[]) => Promise<JobResult[]>;

/** The jobs that a selection means, and those ticked that its filter no longer matches. */
export async function resolveSelection(
  { caller, services }: Context,
  { ids, filter, except_ids }: Selection,
) {
  // An empty filter would be every job that the organisation ever had.
  if (ids ? ids.length === 0 : !filter?.deleted && isEmptyFilter(caller, filter ?? {}))
    throw new ApiError('invalid_data', message('jobs.nothingSelected'));
  const excepted = new Set(except_ids);
  const ticked = [...new Set(ids)].filter((id) => !excepted.has(id));
  if (!filter) return { wanted: ticked, departed: [] };

  const rows = await services.inTenant(caller.organisation.id, (tx) =>
    selectJobs(tx, caller, filter)
      .select('jobs.id')
      .$if(ids !== undefined, (query) => query.where('jobs.id', '=', anyOf(ticked)))
      .orderBy('jobs.id')
      .limit(MAX_JOBS_PER_ACTION + excepted.size + 1)
      .execute(),
  );
  const wanted = rows.map(({ id }) => id).filter((id) => !excepted.has(id));
  if (wanted.length > MAX_JOBS_PER_ACTION)
    throw new ApiError('invalid_data', message('jobs.tooMany', { limit: MAX_JOBS_PER_ACTION }));
  const matching = new Set(wanted);
  return { wanted, departed: ticked.filter((id) => !matching.has(id)) };
}

/** Lists each of these jobs that its result refuses. */
export async function describeRefusals(
  tx: TenantTransaction,
  actor: Actor,
  ids: string[],
  results: JobResult[],
): Promise<Outcome['refused']> {
  const errors = results.flatMap(({ error }, index) => (error ? [{ id: ids[index] ?? '', error }] : []));
  if (errors.length === 0) return [];
  const jobs = await tx.db
    .selectFrom('jobs')
    .select(['id', 'do_number'])
    .where('id', '=', anyOf(errors.map(({ id }) => id)))
    .where(inScope(actor))
    .execute();
  const numbers = new Map(jobs.map(({ id, do_number }) => [id, do_number]));
  return errors.map(({ id, error: { code, message } }) => ({
    id,
    do_number: numbers.get(id) ?? null,
    code,
    message,
  }));
}

/** Runs a use case over any number of jobs, a batch to a transaction, and lists each job that it refused. */
export async function actInBatches({ caller, services }: Context, all: string[], act: Act): Promise<Outcome> {
  const refused: Outcome['refused'] = [];
  for (let start = 0; start < all.length; start += MAX_JOBS_PER_BATCH) {
    const ids = all.slice(start, start + MAX_JOBS_PER_BATCH);
    const described = await services.inTenant(caller.organisation.id, async (tx) =>
      describeRefusals(tx, caller, ids, await act(tx, caller, ids)),
    );
    refused.push(...described);
  }
  return { done_count: all.length - refused.length, refused, action_id: caller.actionId ?? null };
}

/** Runs a use case over a selection, as one action that can be undone. */
export async function actOnSelection(
  { caller, services }: Context,
  selection: Selection,
  act: Act,
  { canUndo = true } = {},
): Promise<Outcome> {
  const { wanted, departed } = await resolveSelection({ caller, services }, selection);
  const actor = canUndo ? { ...caller, actionId: newId() } : caller;
  const outcome = await actInBatches({ caller: actor, services }, wanted, act);
  if (departed.length === 0) return outcome;

  const error = new ApiError('conflict', message('jobs.leftTheList'));
  const results = departed.map(() => ({ error }));
  const left = await services.inTenant(caller.organisation.id, (tx) =>
    describeRefusals(tx, caller, departed, results),
  );
  return { ...outcome, refused: [...outcome.refused, ...left] };
}
