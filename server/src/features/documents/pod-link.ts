import { OUTCOMES } from '@kerbside/domain/jobs/job-status';
import { parse as packId, stringify as unpackId } from 'uuid';
import { systemActor } from '../../platform/actor';
import { addSeconds } from '../../platform/clock';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { readOrganisation } from '../credentials/read-actor';
import { selectJobs } from '../jobs/views/job-filter';

const PURPOSE = 'pod';
const LINK_DAYS = 90;
const ID_BYTES = 16;
/** Two ids and an expiry in seconds, as base64url. The signature follows with no dot, at which a mail's link may end. */
const GRANT_LENGTH = 48;

/** The public page from which anyone who has it downloads a finished job's proof. */
export function podLink(
  { signer, clock, config, publicUrl }: Services,
  organisationId: string,
  jobId: string,
) {
  const expiry = Buffer.alloc(4);
  expiry.writeUInt32BE(Math.floor(addSeconds(clock(), LINK_DAYS * 24 * 3600).getTime() / 1000));
  const grant = Buffer.concat([packId(organisationId), packId(jobId), expiry]).toString('base64url');
  return `${config.trackingUrl ?? `${publicUrl}/t`}/#/download-pod/${grant}${signer.sign(PURPOSE, grant)}`;
}

/** A forged or expired key, and one whose job is deleted or reopened, all get one answer. */
export async function openPodLink(services: Services, key: string) {
  const invalid = () => new ApiError('not_found', message('documents.invalidLink'));
  const grant = key.slice(0, GRANT_LENGTH);
  if (!services.signer.verify(PURPOSE, grant, key.slice(GRANT_LENGTH))) throw invalid();
  const bytes = Buffer.from(grant, 'base64url');
  const expiresAt = new Date(bytes.readUInt32BE(2 * ID_BYTES) * 1000);
  if (expiresAt <= services.clock()) throw invalid();

  return services.inTenant(unpackId(bytes), async (tx) => {
    const organisation = await readOrganisation(tx);
    if (!organisation) throw invalid();
    const filter = { ids: [unpackId(bytes, ID_BYTES)], statuses: [...OUTCOMES] };
    const job = await selectJobs(tx, systemActor(organisation), filter)
      .select(['jobs.id', 'jobs.type', 'jobs.do_number', 'jobs.group_id', 'jobs.pod_at'])
      .executeTakeFirstOrThrow(invalid);
    return { organisation, job, expiresAt };
  });
}
