import { z } from 'zod';
import { notFound } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { userCaller } from '../credentials/user-caller';
import { readProofs } from '../jobs/views/job-parts';
import { countJobs } from '../jobs/views/list-jobs';
import { outcomeRoutes } from './outcome-routes';
import { proofSchema, viewProof } from './view-proof';

const listProofs = defineRoute({
  method: 'GET',
  url: '/jobs/:id/proofs',
  operationId: 'listJobProofs',
  summary: "List a job's proofs, oldest first, flagged ones too",
  tag: 'Jobs',
  caller: userCaller,
  permission: 'jobs.view',
  feature: null,
  params: z.object({ id: idSchema }),
  reply: z.object({ data: z.array(proofSchema) }),
  async handle(context) {
    const { id } = context.params;
    if ((await countJobs(context, { ids: [id] })) === 0) throw notFound();
    const proofs = (await readProofs(context.tx, [id])).get(id) ?? [];
    return { data: proofs.map((proof) => viewProof(proof, context)) };
  },
});

export const proofs: Feature = { routes: [listProofs, ...outcomeRoutes] };
