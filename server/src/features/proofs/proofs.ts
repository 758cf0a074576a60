import { KEPT_PROOF_FLAGS } from '@kerbside/domain/jobs/job-history';
import { OUTCOMES } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';
import { notFound } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { userCaller } from '../credentials/user-caller';
import { fileUrl } from '../files/signed-links';
import { canSeeField } from '../jobs/job-access';
import { type ProofWithFiles, readProofs } from '../jobs/views/job-parts';
import { countJobs, type Viewer } from '../jobs/views/list-jobs';
import { outcomeRoutes } from './outcome-routes';

const fileSchema = z
  .object({ id: z.string(), url: z.string().nullable().describe('Null until the phone has sent the file') })
  .meta({ id: 'ProofFile' });

const proofSchema = z
  .object({
    id: z.string(),
    outcome: z.enum(OUTCOMES),
    flag: z.enum(KEPT_PROOF_FLAGS).nullable().describe('Why it is kept without deciding the outcome'),
    reason: z.string().nullable(),
    note: z.string().nullable(),
    received_by: z.string().nullable(),
    recorded_by: z.string().nullable(),
    lat: z.number().nullable(),
    lng: z.number().nullable(),
    happened_at: z.string(),
    signature: fileSchema.nullable(),
    photos: z.array(fileSchema),
  })
  .meta({ id: 'Proof' });

/** A proof shows what the job's matching fields would show to this caller. */
function proofView(proof: ProofWithFiles, { caller, services }: Viewer): z.infer<typeof proofSchema> {
  const as = <Value>(jobField: string, value: Value) => (canSeeField(caller, jobField) ? value : null);
  const filesOf = (kind: string) =>
    proof.files
      .filter((file) => file.kind === kind)
      .map(({ file_id: id, has_arrived }) => ({
        id,
        url: has_arrived ? fileUrl(services, caller.organisation.id, id) : null,
      }));
  return {
    id: proof.id,
    outcome: proof.outcome,
    flag: proof.flag,
    reason: as('reason', proof.reason),
    note: as('note', proof.note),
    received_by: as('received_by_sent_by', proof.received_by),
    recorded_by: as('assign_to', proof.actor_name),
    lat: as('pod_lat', proof.lat),
    lng: as('pod_lng', proof.lng),
    happened_at: proof.happened_at.toISOString(),
    signature: as('signature_file_url', filesOf('signature')[0] ?? null),
    photos: filesOf('photo').filter((_, index) => canSeeField(caller, `photo_${index + 1}_file_url`)),
  };
}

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
    return { data: proofs.map((proof) => proofView(proof, context)) };
  },
});

export const proofs: Feature = { routes: [listProofs, ...outcomeRoutes] };
