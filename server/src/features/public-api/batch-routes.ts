import { z } from 'zod';
import { inputShape } from '../../platform/http/field-schemas';
import { defineRoute } from '../../platform/http/route';
import { userCaller } from '../credentials/user-caller';
import type { JobInput } from '../jobs/changes/read-job-input';
import { createJobs } from '../jobs/create-jobs';
import { deleteJobs } from '../jobs/delete-jobs';
import { jobInputSchema, jobSchema } from '../jobs/schemas';
import { readJobs, type Viewer } from '../jobs/views/list-jobs';
import { withPlainFlags } from './client-habits';
import { type Finding, findByIds, findByNumbers } from './find-jobs';
import { actOnFound, answerBatch, checkEntries, inBatches } from './run-batch';
import { batchOf, doneRowSchema, type JobKey, keySchema, updateSchema } from './schemas';
import { updateFound } from './update-found';

const common = { caller: userCaller, feature: null, mayRefusePart: true } as const;
const byNumber = { ...common, tag: 'Jobs by D.O. number' } as const;
const creating = {
  method: 'POST',
  summary: 'Create many jobs. A 422 has those that were made in data, and the others in errors',
  permission: 'jobs.create',
  body: batchOf(jobInputSchema),
  status: 201,
  reply: batchOf(jobSchema),
} as const;
const deleting = {
  method: 'DELETE',
  summary: 'Delete many jobs. A 422 has those that were deleted in data, and the others in errors',
  permission: 'jobs.delete',
  reply: batchOf(doneRowSchema),
} as const;

const keyOf = ({ do_number = null, date = null, type = null }: JobKey) => ({ do_number, date, type });

const doneRows = (results: Finding[]) =>
  results.flatMap((job) =>
    job.error
      ? []
      : { id: job.id, do_number: job.do_number, date: job.date, type: job.type, ok: true as const },
  );

async function createAll(viewer: Viewer, entries: JobInput[]) {
  checkEntries(viewer.services, entries);
  const results = await inBatches(entries, (batch) => createJobs(viewer.tx, viewer.caller, batch));
  const ids = results.flatMap((result) => (result.error ? [] : result.id));
  return answerBatch({ code: 'validation_failed', entries, results, data: await readJobs(viewer, ids) });
}

async function deleteAll({ tx, caller }: Viewer, entries: object[], findings: Finding[]) {
  const results = await actOnFound(entries, findings, (batch) =>
    deleteJobs(
      tx,
      caller,
      batch.map(({ job }) => job.id),
    ),
  );
  return answerBatch({ code: 'deletion_failed', entries, results, data: doneRows(results) });
}

export const batchRoutes = [
  defineRoute({
    ...byNumber,
    ...creating,
    url: '/dn/jobs/bulk',
    operationId: 'createJobsByNumber',
    async handle(context) {
      const answer = await createAll(context, context.body.data);
      return { ...answer, data: answer.data.map(withPlainFlags) };
    },
  }),

  defineRoute({
    ...byNumber,
    method: 'PUT',
    url: '/dn/jobs',
    operationId: 'updateJobsByNumber',
    summary: 'Change many jobs. A 422 has those that were changed in data, and the others in errors',
    // Editing, assigning and changing the status each have their own, which the use case checks.
    permission: 'jobs.view',
    body: batchOf(updateSchema),
    reply: batchOf(doneRowSchema),
    async handle(context) {
      const updates = context.body.data;
      checkEntries(context.services, updates);
      const findings = await findByNumbers(context, updates);
      const results = await actOnFound(updates, findings, (batch) => updateFound(context, batch));
      return answerBatch({
        code: 'update_failed',
        entries: updates.map(keyOf),
        results,
        data: doneRows(results),
      });
    },
  }),

  defineRoute({
    ...byNumber,
    ...deleting,
    url: '/dn/jobs',
    operationId: 'deleteJobsByNumber',
    body: batchOf(keySchema),
    async handle(context) {
      const keys = context.body.data.map(keyOf);
      checkEntries(context.services, keys);
      return deleteAll(context, keys, await findByNumbers(context, keys));
    },
  }),

  defineRoute({
    ...common,
    ...creating,
    tag: 'Jobs',
    url: '/jobs/batch',
    operationId: 'createJobs',
    handle: (context) => createAll(context, context.body.data),
  }),

  defineRoute({
    ...common,
    ...deleting,
    tag: 'Jobs',
    url: '/jobs',
    operationId: 'deleteJobsById',
    body: batchOf(z.object(inputShape({ id: { type: 'text' } }))),
    async handle(context) {
      const entries = context.body.data.map(({ id = null }) => ({ id }));
      checkEntries(context.services, entries);
      return deleteAll(
        context,
        entries,
        await findByIds(
          context,
          entries.map(({ id }) => id),
        ),
      );
    },
  }),
];
