import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { type Organisation, systemActor } from '../../../platform/actor';
import type { ComposedMail } from '../../../platform/mail/submit-mail';
import type { Services } from '../../../platform/services';
import { printJob } from '../../documents/print-job';
import { openFile } from '../../files/stored-files';
import { decidingProof, readProofs } from '../../jobs/views/job-parts';
import { readBrand } from '../../organisation/brand';
import { optOutLink } from '../opt-outs/opt-out-link';
import type { Message } from '../tables';
import { renderNotice } from './render-notice';

const LOGO_CID = 'logo@kerbside';
/** Twice the height at which it is shown. */
const LOGO_HEIGHT_PIXELS = 80;
const EXTENSIONS = { jpeg: 'jpg', tiff: 'tiff' };

type Attachments = ComposedMail['attachments'];

const openImage = async (services: Services, { id: organisation_id }: Organisation, id: string) =>
  sharp(await buffer(await openFile(services, { organisation_id, id })));

/** Only a job that has ended has a proof to attach. */
async function readAttachments(
  services: Services,
  organisation: Organisation,
  { job_id, extras }: Message,
): Promise<Attachments> {
  const { attach_pod, attach_photos: format } = extras;
  if (!job_id || !(attach_pod || format)) return [];
  const { job, proofs } = await services.inTenant(organisation.id, async (tx) => ({
    job: await tx.db
      .selectFrom('jobs')
      .select('id')
      .where('id', '=', job_id)
      .where('pod_at', 'is not', null)
      .where('deleted_at', 'is', null)
      .executeTakeFirst(),
    proofs: await readProofs(tx, [job_id]),
  }));
  if (!job) return [];

  const attachments: Attachments = [];
  if (attach_pod) {
    const { name, mimeType, content } = await printJob(services, systemActor(organisation), job_id, {
      kind: 'pods',
      format: 'pdf',
    });
    attachments.push({ filename: name, contentType: mimeType, content });
  }
  if (!format) return attachments;
  const files = decidingProof(proofs.get(job_id))?.files ?? [];
  for (const [index, { file_id }] of files
    .filter(({ kind, has_arrived }) => kind === 'photo' && has_arrived)
    .entries()) {
    const content = await (await openImage(services, organisation, file_id)).toFormat(format).toBuffer();
    attachments.push({
      filename: `photo-${index + 1}.${EXTENSIONS[format]}`,
      contentType: `image/${format}`,
      content,
    });
  }
  return attachments;
}

export async function composeMail(
  services: Services,
  organisation: Organisation,
  message: Message,
): Promise<ComposedMail> {
  const { id, address, extras } = message;
  const brand = await services.inTenant(organisation.id, (tx) =>
    readBrand(tx, services, organisation, extras.group_id ?? null),
  );
  const attachments = await readAttachments(services, organisation, message);
  // Inside the mail, as a link to it would expire and many readers load no pictures from outside.
  const logoId = brand.logo_url && brand.logo_file_id;
  if (logoId) {
    const logo = (await openImage(services, organisation, logoId)).resize({ height: LOGO_HEIGHT_PIXELS });
    attachments.push({
      filename: 'logo.png',
      contentType: 'image/png',
      content: await logo.png().toBuffer(),
      cid: LOGO_CID,
    });
  }

  const unsubscribeUrl = optOutLink(services, organisation.id, address);
  return {
    ...renderNotice(services, message, {
      brand,
      logoSource: logoId ? `cid:${LOGO_CID}` : null,
      unsubscribeUrl,
    }),
    id,
    to: address,
    senderName: message.sender || brand.name,
    replyTo: extras.reply_to || (brand.email ?? undefined),
    subject: message.subject ?? '',
    unsubscribeUrl,
    attachments,
  };
}
