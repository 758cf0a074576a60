import { PICK_UP_STEPS } from '@kerbside/domain/jobs/pick-up';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ApiError } from '../../platform/errors';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { message } from '../../platform/messages';
import { userCaller } from '../credentials/user-caller';
import { readRecordedText } from './changes/input-rules';
import { createJobs } from './create-jobs';
import { deleteJobs } from './delete-jobs';
import { onlyResult } from './job-result';
import { reattemptJobs } from './reattempt-jobs';
import { recordPickUp } from './record-pick-up';
import { jobInputSchema, jobSchema } from './schemas';
import { updateJobs } from './update-jobs';
import { readJob } from './views/list-jobs';

const common = { tag: 'Jobs', caller: userCaller, feature: null } as const;
const params = z.object({ id: idSchema });
const body = z.object({ data: jobInputSchema });
const reply = z.object({ data: jobSchema });

function versionSeen({ headers }: FastifyRequest): number | undefined {
  const header = headers['if-match'];
  if (!header || header === '*') return undefined;
  const [, version] = /^(?:W\/)?"?(\d{1,9})"?$/.exec(header) ?? [];
  if (!version) throw new ApiError('bad_request', message('jobs.badIfMatch'));
  return Number(version);
}

export const jobRoutes = [
  defineRoute({
    ...common,
    method: 'POST',
    url: '/jobs',
    operationId: 'createJob',
    summary: 'Create a job',
    permission: 'jobs.create',
    body,
    status: 201,
    reply,
    async handle(context) {
      const id = onlyResult(await createJobs(context.tx, context.caller, [context.body.data]));
      return { data: await readJob(context, id) };
    },
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/jobs/:id',
    operationId: 'getJob',
    summary: 'Read a job with its items and history',
    permission: 'jobs.view',
    params,
    reply,
    handle: async (context) => ({ data: await readJob(context, context.params.id) }),
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    url: '/jobs/:id',
    operationId: 'updateJob',
    summary: 'Change the fields sent. With If-Match, 409 if someone changed one of them after that version',
    // Editing, assigning and changing the status each have their own, which the use case checks.
    permission: 'jobs.view',
    params,
    headers: z.looseObject({ 'if-match': z.string().optional() }),
    body,
    reply,
    async handle(context) {
      const update = {
        id: context.params.id,
        input: context.body.data,
        version: versionSeen(context.request),
      };
      return {
        data: await readJob(context, onlyResult(await updateJobs(context.tx, context.caller, [update]))),
      };
    },
  }),

  defineRoute({
    ...common,
    method: 'DELETE',
    url: '/jobs/:id',
    operationId: 'deleteJob',
    summary: 'Delete a job. One with an outcome needs a permission and a setting of its own',
    permission: 'jobs.delete',
    params,
    async handle({ tx, caller, params: { id } }) {
      onlyResult(await deleteJobs(tx, caller, [id]));
    },
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/jobs/reattempt',
    operationId: 'reattemptJob',
    summary: 'Make the next attempt of a failed job, with any fields changed. Asking twice makes one',
    permission: 'jobs.reattempt',
    body: z.object({ data: jobInputSchema.extend({ id: idSchema }) }),
    reply: z.object({ data: z.array(jobSchema) }),
    async handle(context) {
      const { id, ...input } = context.body.data;
      const nextId = onlyResult(await reattemptJobs(context.tx, context.caller, [{ id, input }]));
      return { data: [await readJob(context, nextId)] };
    },
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/jobs/:id/pick_up',
    operationId: 'recordPickUp',
    summary: "Record that the van is heading to a job's pick-up, or that the pick-up failed or succeeded",
    permission: 'jobs.update_status',
    params,
    body: z.object({ data: z.object({ step: z.enum(PICK_UP_STEPS), reason: z.string().nullish() }) }),
    reply,
    async handle(context) {
      const { step, reason } = context.body.data;
      const pickUp = { jobId: context.params.id, step, reason: readRecordedText('reason', reason) };
      return {
        data: await readJob(context, onlyResult([await recordPickUp(context.tx, context.caller, pickUp)])),
      };
    },
  }),
];
