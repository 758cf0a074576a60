import type { Services } from '../../../platform/services';
import { readCheckInCodes } from '../../driver/shifts/check-in-code';
import { handoverPin } from '../../jobs/views/handover-pin';

/** What a real driver would read at the depot and hear at the door, should the visitor ask for either. */
export function codesTold({ inTenant, signer }: Services, organisationId: string) {
  return {
    checkIn: (date: string) =>
      inTenant(organisationId, async (tx) => (await readCheckInCodes(tx, signer)).codeOf(date)),
    pin: (jobId: string) =>
      inTenant(organisationId, async ({ db }) => {
        const job = await db
          .selectFrom('jobs')
          .select('tracking_token')
          .where('id', '=', jobId)
          .executeTakeFirst();
        return job && handoverPin(signer, job);
      }),
  };
}

export type CodesTold = ReturnType<typeof codesTold>;
