import { DEFAULT_FAILURE_REASONS } from '@kerbside/domain/driver/failure-reasons';
import { newId } from '../../../platform/ids';
import { saveFile } from '../../files/stored-files';
import { createJobs } from '../../jobs/create-jobs';
import { onlyResult } from '../../jobs/job-result';
import type { NewProof } from '../../proofs/record-proofs';
import { makeFailure } from '../made-up/orders';
import { drawDoorstep, drawSignature } from '../made-up/pictures';
import type { Random } from '../made-up/random';
import { readWorkingVans } from './add-vans';
import type { DemoContext, DemoStep } from './demo-step';
import { type PlannedJob, planDays } from './plan-days';
import { recordVisits } from './record-visits';

/** Past proofs share a few pictures; one each would take too long. */
const PICTURES_OF_A_KIND = 4;
const PHOTO_SHARE = 0.5;

async function savePictures(
  { services, owner, random }: DemoContext,
  draw: (random: Random) => Promise<Buffer>,
) {
  const ids = Array.from({ length: PICTURES_OF_A_KIND }, newId);
  for (const id of ids) {
    const file = { id, name: `${id}.png`, mime_type: 'image/png', created_by: null };
    await saveFile(services, { ...file, organisation_id: owner.organisation.id, purpose: 'proof' }, [
      await draw(random),
    ]);
  }
  return ids;
}

function makeOutcome(
  random: Random,
  { fields }: PlannedJob,
  pictures: Record<'signatures' | 'photos', string[]>,
) {
  const reason = makeFailure(
    random,
    DEFAULT_FAILURE_REASONS[fields.type === 'Collection' ? 'Collection' : 'Delivery'],
  );
  if (reason) return { outcome: 'failed', reason } as const;
  return {
    outcome: 'completed' as const,
    receivedBy: String(fields.deliver_to_collect_from),
    signatureFileId: random.pick(pictures.signatures),
    photoFileIds: random.chance(PHOTO_SHARE) ? [random.pick(pictures.photos)] : [],
  };
}

/** Writes every day's jobs, then the proofs of those that are finished. */
export const addJobs: DemoStep = async (context) => {
  const { at, owner, random } = context;
  const vans = await readWorkingVans(context);
  const pictures = {
    signatures: await savePictures(context, drawSignature),
    photos: await savePictures(context, drawDoorstep),
  };

  const proofs = new Map(vans.map((van) => [van, [] as NewProof[]]));
  // A transaction a day, so that others get their turn on the embedded database.
  for (const { createdAt, jobs } of planDays(context, vans)) {
    const inputs = jobs.map(({ fields }) => fields);
    const results = await at(createdAt, (tx) => createJobs(tx, owner, inputs));
    jobs.forEach((job, index) => {
      const jobId = onlyResult(results.slice(index, index + 1));
      if (!job.visit) return;
      const { van, house, at: happenedAt } = job.visit;
      proofs.get(van)?.push({ jobId, happenedAt, place: house.place, ...makeOutcome(random, job, pictures) });
    });
  }
  for (const [van, batch] of proofs) await recordVisits(context, van, batch);
};
