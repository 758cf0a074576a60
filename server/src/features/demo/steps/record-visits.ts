import { driverActor } from '../../../platform/actor';
import { addSeconds } from '../../../platform/clock';
import { recordArrival } from '../../driver/actions/arrive-at-job';
import { JobBatch } from '../../jobs/changes/job-batch';
import { type NewProof, recordProofs } from '../../proofs/record-proofs';
import type { DemoVan } from './add-vans';
import type { DemoContext } from './demo-step';

const AT_DOOR_SECONDS = { least: 50, usual: 330, most: 840 };
const LONG_WAIT_SHARE = 0.25;

/** One van's arrival at each of these doors, and its proof a few minutes later. */
export function recordVisits({ at, now, owner, random }: DemoContext, van: DemoVan, proofs: NewProof[]) {
  const driver = driverActor(owner.organisation, van);
  const { least, usual, most } = AT_DOOR_SECONDS;
  return at(now, async (tx) => {
    const batch = await JobBatch.lock(
      tx,
      driver,
      proofs.map(({ jobId }) => jobId),
    );
    for (const { jobId, place, happenedAt = now } of proofs) {
      const seconds = random.between(least, random.chance(LONG_WAIT_SHARE) ? most : usual);
      batch.change(jobId, (draft) => recordArrival(draft, place, addSeconds(happenedAt, -seconds)));
    }
    await batch.save();
    await recordProofs(tx, driver, proofs);
  });
}
