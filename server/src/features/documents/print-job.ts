import { buffer } from 'node:stream/consumers';
import type { LabelSize } from '@kerbside/domain/documents/label-settings';
import type { FastifyReply } from 'fastify';
import type { Actor } from '../../platform/actor';
import { ApiError, notFound } from '../../platform/errors';
import { attachment } from '../../platform/http/attachment';
import { message } from '../../platform/messages';
import { pdfToTiff } from '../../platform/pdf/rasterise-pdf';
import type { Services } from '../../platform/services';
import { makeDocument, PDF_TYPE } from './make-document';
import { nameFile, paperworkFor } from './print-run';
import { findPrintable } from './read-printed-jobs';

export const FORMATS = ['pdf', 'tiff'] as const;
const MAX_TIFF_PAGES = 30;

interface JobDocument {
  kind: 'pods' | 'labels';
  format: (typeof FORMATS)[number];
  size?: LabelSize;
}

/** One job's document, whole, as the actor may see it. For a mail's attachment, pass the system's actor. */
export async function printJob(services: Services, actor: Actor, jobId: string, document: JobDocument) {
  const { kind, format } = document;
  const { paper, jobs } = await services.inTenant(actor.organisation.id, async (tx) => ({
    paper: await paperworkFor(tx, actor, document),
    jobs: await findPrintable(tx, actor, [jobId]),
  }));
  if (jobs.length === 0) throw notFound();

  const name = nameFile(kind, jobs, format);
  const pdf = await buffer(makeDocument(services, paper, { kind, ids: [jobId] }));
  if (format === 'pdf') return { name, mimeType: PDF_TYPE, content: pdf };

  const tiff = await pdfToTiff(pdf, MAX_TIFF_PAGES);
  if (!tiff)
    throw new ApiError('invalid_data', message('documents.tooLongForTiff', { limit: MAX_TIFF_PAGES }));
  return { name, mimeType: 'image/tiff', content: tiff };
}

export function sendFile(reply: FastifyReply, file: Awaited<ReturnType<typeof printJob>>): Buffer {
  reply.type(file.mimeType).header('content-disposition', attachment(file.name));
  return file.content;
}
