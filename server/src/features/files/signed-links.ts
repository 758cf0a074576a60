import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { notFound } from '../../platform/errors';
import { API_PREFIX, type CallerType } from '../../platform/http/route';
import type { Services } from '../../platform/services';

const DAY_SECONDS = 24 * 3600;
const DOWNLOAD_DAYS = 7;
const UPLOAD_SECONDS = 3600;

/** What a signed link lets its holder do with one file. */
interface FileGrant {
  organisationId: string;
  fileId: string;
  expires: number;
}

interface UploadGrant extends FileGrant {
  userId: string;
  name: string;
}

export const linkParamsSchema = z.object({ token: z.string() });

const secondsNow = ({ clock }: Services) => Math.floor(clock().getTime() / 1000);

function signedUrl({ signer, publicUrl }: Services, purpose: 'files' | 'uploads', grant: FileGrant): string {
  const text = Buffer.from(JSON.stringify(grant)).toString('base64url');
  return `${publicUrl}${API_PREFIX}/${purpose}/${text}.${signer.sign(purpose, text)}`;
}

function linkHolder<Grant extends FileGrant>(
  purpose: 'files' | 'uploads',
): CallerType<{ id: null; grant: Grant }> {
  return {
    kind: 'link',
    async authenticate(request: FastifyRequest, services: Services) {
      const [text = '', signature = ''] = linkParamsSchema.parse(request.params).token.split('.');
      if (!services.signer.verify(purpose, text, signature)) throw notFound();
      const grant = JSON.parse(Buffer.from(text, 'base64url').toString()) as Grant;
      if (grant.expires < secondsNow(services)) throw notFound();
      return { id: null, grant };
    },
  };
}

export const downloadLinkHolder = linkHolder<FileGrant>('files');
export const uploadLinkHolder = linkHolder<UploadGrant>('uploads');

/** Good for at least seven days, and the same all day, so that browsers can cache the file. */
export function fileUrl(services: Services, organisationId: string, fileId: string): string {
  const expires = (Math.ceil(secondsNow(services) / DAY_SECONDS) + DOWNLOAD_DAYS) * DAY_SECONDS;
  return signedUrl(services, 'files', { organisationId, fileId, expires });
}

export function uploadUrl(services: Services, grant: Omit<UploadGrant, 'expires'>): string {
  return signedUrl(services, 'uploads', { ...grant, expires: secondsNow(services) + UPLOAD_SECONDS });
}
