import { JOB_STATUSES } from '@kerbside/domain/jobs/job-status';
import { RETURN_REASONS } from '@kerbside/domain/tracking/returns';
import { z } from 'zod';
import { notFound } from '../../platform/errors';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { userCaller } from '../credentials/user-caller';
import { inScope } from '../jobs/job-access';

const linkedJobSchema = z.object({
  id: z.string(),
  do_number: z.string(),
  date: z.string(),
  status: z.enum(JOB_STATUSES),
  is_assigned: z.boolean(),
});

export const linkedJobRoute = defineRoute({
  method: 'GET',
  url: '/jobs/:id/return',
  operationId: 'getJobReturn',
  summary: "A delivery's return, or the delivery that a collection takes back",
  tag: 'Jobs',
  internal: true,
  caller: userCaller,
  permission: 'jobs.view',
  feature: null,
  params: z.object({ id: idSchema }),
  reply: z.object({
    data: z
      .object({
        reason: z.enum(RETURN_REASONS),
        other: linkedJobSchema.nullable().describe("Null if it is deleted, or out of the caller's reach"),
      })
      .nullable(),
  }),
  async handle({ tx, caller, params: { id } }) {
    const jobs = tx.db
      .selectFrom('jobs')
      .select(['id', 'do_number', 'date', 'status', 'vehicle_id'])
      .where('deleted_at', 'is', null)
      .where(inScope(caller));
    await jobs.where('id', '=', id).executeTakeFirstOrThrow(notFound);
    const link = await tx.db
      .selectFrom('job_returns')
      .selectAll()
      .where((row) => row('job_id', '=', id).or('collection_id', '=', id))
      .executeTakeFirst();
    if (!link) return { data: null };

    const otherId = link.job_id === id ? link.collection_id : link.job_id;
    const other = otherId && (await jobs.where('id', '=', otherId).executeTakeFirst());
    return {
      data: {
        reason: link.reason,
        other: other ? { ...other, is_assigned: other.vehicle_id !== null } : null,
      },
    };
  },
});
