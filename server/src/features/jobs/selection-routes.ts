import { MAX_JOBS_PER_ACTION, MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { userCaller } from '../credentials/user-caller';
import { assignJobs } from './assign-jobs';
import { deleteJobs, restoreJobs } from './delete-jobs';
import { inScope } from './job-access';
import type { JobRefusal } from './job-result';
import { jobFilterSchema, selectJobs } from './views/job-filter';

const idsSchema = z.array(idSchema).max(MAX_JOBS_PER_ACTION);
const selectionSchema = z.object({
  ids: idsSchema.optional(),
  filter: jobFilterSchema.optional().describe('In place of ids: every job that matches'),
  except_ids: idsSchema.optional(),
});
type Selection = z.infer<typeof selectionSchema>;

const refusedSchema = z
  .array(
    z.object({ id: z.string(), do_number: z.string().nullable(), code: z.string(), message: z.string() }),
  )
  .meta({ id: 'RefusedJobs' });
const outcomeSchema = <Done extends z.ZodType>(done: Done) =>
  z.object({ data: z.object({ done: z.array(done), refused: refusedSchema }) });

interface Context {
  caller: Actor;
  services: Services;
}

async function selectedIds(
  { caller, services }: Context,
  { ids, filter, except_ids }: Selection,
): Promise<string[]> {
  const findMatching = (tx: TenantTransaction) =>
    selectJobs(tx, caller, filter ?? {})
      .select('jobs.id')
      .orderBy('jobs.id')
      .limit(MAX_JOBS_PER_ACTION + 1)
      .execute();
  // An empty filter would be every job that the organisation ever had.
  if (ids ? ids.length === 0 : Object.values(filter ?? {}).every((value) => !value)) {
    throw new ApiError('invalid_data', message('jobs.nothingSelected'));
  }
  const all = ids ?? (await services.inTenant(caller.organisation.id, findMatching)).map(({ id }) => id);
  if (all.length > MAX_JOBS_PER_ACTION)
    throw new ApiError('invalid_data', message('jobs.tooMany', { limit: MAX_JOBS_PER_ACTION }));
  const excepted = new Set(except_ids);
  return [...new Set(all)].filter((id) => !excepted.has(id));
}

async function describeRefusals(
  tx: TenantTransaction,
  actor: Actor,
  errors: { id: string; error: ApiError }[],
) {
  if (errors.length === 0) return [];
  const jobs = await tx.db
    .selectFrom('jobs')
    .select(['id', 'do_number'])
    .where(
      'id',
      'in',
      errors.map(({ id }) => id),
    )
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

/** Runs a use case over a selection, a batch to a transaction, and lists each job that it refused. */
async function actOn<Done extends { id: string; error?: never }>(
  context: Context,
  selection: Selection,
  act: (tx: TenantTransaction, ids: string[]) => Promise<(Done | JobRefusal)[]>,
) {
  const { caller, services } = context;
  const all = await selectedIds(context, selection);
  const done: Done[] = [];
  const refused: z.infer<typeof refusedSchema> = [];

  for (let start = 0; start < all.length; start += MAX_JOBS_PER_BATCH) {
    const ids = all.slice(start, start + MAX_JOBS_PER_BATCH);
    await services.inTenant(caller.organisation.id, async (tx) => {
      const results = await act(tx, ids);
      const errors = results.flatMap(({ error }, index) => (error ? [{ id: ids[index] ?? '', error }] : []));
      done.push(...results.filter((result): result is Done => !result.error));
      refused.push(...(await describeRefusals(tx, caller, errors)));
    });
  }
  return { done, refused };
}

const common = { method: 'POST', tag: 'Jobs', internal: true, caller: userCaller, feature: null } as const;

export const selectionRoutes = [
  defineRoute({
    ...common,
    url: '/jobs/assign',
    operationId: 'assignJobs',
    summary: 'Assign up to 20,000 jobs to a vehicle, or unassign them',
    permission: 'jobs.assign',
    body: z.object({ data: selectionSchema.extend({ vehicle_id: idSchema.nullable() }) }),
    reply: outcomeSchema(z.object({ id: z.string(), previous_vehicle_id: z.string().nullable() })),
    async respond(context) {
      const { data } = context.body;
      const { done, refused } = await actOn(context, data, (tx, ids) =>
        assignJobs(tx, context.caller, ids, data.vehicle_id),
      );
      return { data: { done: done.map(({ id, value }) => ({ id, previous_vehicle_id: value })), refused } };
    },
  }),

  defineRoute({
    ...common,
    url: '/jobs/delete',
    operationId: 'deleteJobs',
    summary: 'Delete up to 20,000 jobs',
    permission: 'jobs.delete',
    body: z.object({ data: selectionSchema }),
    reply: outcomeSchema(z.object({ id: z.string() })),
    respond: async (context) => ({
      data: await actOn(context, context.body.data, (tx, ids) => deleteJobs(tx, context.caller, ids)),
    }),
  }),

  defineRoute({
    ...common,
    url: '/jobs/restore',
    operationId: 'restoreJobs',
    summary: 'Restore deleted jobs',
    permission: 'jobs.delete',
    body: z.object({ data: z.object({ ids: idsSchema }) }),
    reply: outcomeSchema(z.object({ id: z.string() })),
    respond: async (context) => ({
      data: await actOn(context, context.body.data, (tx, ids) => restoreJobs(tx, context.caller, ids)),
    }),
  }),
];
