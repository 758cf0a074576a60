import { buffer } from 'node:stream/consumers';
import { LOGO_SIDE_PIXELS } from '@kerbside/domain/organisation/logo-limits';
import { present } from '../../platform/pdf/build-blocks';
import { prepareImage } from '../../platform/pdf/prepare-image';
import type { Services } from '../../platform/services';
import { openFile } from '../files/stored-files';
import { canSeeField } from '../jobs/job-access';
import { decidingProof, readProofs } from '../jobs/views/job-parts';
import type { Paperwork } from './paperwork';
import type { Evidence, Picture, PrintedJob, Sender } from './printed-job';

/** The most that a phone is ever set to take, so that its photos go in untouched. */
export const PHOTO_SIDE_PIXELS = 1500;
const SIGNATURE_SIDE_PIXELS = 800;

export async function readImage(services: Services, { actor }: Paperwork, id: string, maxSidePixels: number) {
  const file = await openFile(services, { organisation_id: actor.organisation.id, id });
  return prepareImage(await buffer(file), maxSidePixels);
}

export async function readEvidence(services: Services, paper: Paperwork, job: PrintedJob): Promise<Evidence> {
  const { actor } = paper;
  const proofs = await services.inTenant(actor.organisation.id, (tx) => readProofs(tx, [job.id]));
  const proof = decidingProof(proofs.get(job.id));
  if (!proof) return { photos: [] };

  const read = async (file: (typeof proof.files)[number], side: number): Promise<Picture> =>
    file.has_arrived ? ((await readImage(services, paper, file.file_id, side)) ?? 'unreadable') : 'waiting';
  const signature = proof.files.find(
    ({ kind }) => kind === 'signature' && canSeeField(actor, 'signature_file_url'),
  );
  const photos = proof.files
    .filter(({ kind }) => kind === 'photo' && paper.pdf.photos !== 'none')
    .filter((_file, index) => canSeeField(actor, `photo_${index + 1}_file_url`));
  const meters = canSeeField(actor, 'pod_distance') ? proof.distance_meters : null;
  return {
    signature: signature && (await read(signature, SIGNATURE_SIDE_PIXELS)),
    photos: await Promise.all(photos.map((file) => read(file, PHOTO_SIDE_PIXELS))),
    distance: meters === null ? undefined : { meters, isFar: proof.warnings.includes('far_from_address') },
  };
}

/** The job's group if it has a logo or a brand of its own, else the organisation. A plan without logos shows none. */
export async function findSender(services: Services, { actor, pdf }: Paperwork, groupId: string | null) {
  const { organisation } = actor;
  const group =
    groupId && pdf.letterhead === 'group'
      ? await services.inTenant(organisation.id, (tx) =>
          tx.db.selectFrom('groups').selectAll().where('id', '=', groupId).executeTakeFirst(),
        )
      : undefined;
  const { name, contact, logoId } =
    group && (group.logo_file_id || group.tracking_branded)
      ? {
          name: group.name,
          contact: [group.tracking_phone, group.tracking_email],
          logoId: group.logo_file_id,
        }
      : { name: organisation.name, contact: [organisation.address], logoId: organisation.logoFileId };
  return { name, contact: present(contact), logoId: organisation.features.includes('logo') ? logoId : null };
}

/** Reads each group's sender once. */
export function createSenderReader(services: Services, paper: Paperwork) {
  const senders = new Map<string | null, Sender>();
  const logos = new Map<string, Sender['logo']>();

  async function readLogo(key: string): Promise<Sender['logo']> {
    if (!logos.has(key)) {
      const bytes = await readImage(services, paper, key, LOGO_SIDE_PIXELS);
      logos.set(key, bytes && { key, bytes });
    }
    return logos.get(key) ?? null;
  }

  return async (groupId: string | null = null): Promise<Sender> => {
    let sender = senders.get(groupId);
    if (!sender) {
      const { logoId, ...rest } = await findSender(services, paper, groupId);
      sender = { ...rest, logo: logoId ? await readLogo(logoId) : null };
      senders.set(groupId, sender);
    }
    return sender;
  };
}
