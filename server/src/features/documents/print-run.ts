import { canPrint, type DocumentKind } from '@kerbside/domain/documents/document-kinds';
import { type LabelSize, onLabelSize } from '@kerbside/domain/documents/label-settings';
import { MAX_JOBS_PER_ACTION } from '@kerbside/domain/jobs/job-limits';
import { parcelCount } from '@kerbside/domain/labels/parcel-code';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, forbidden } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { backgroundFileTask } from '../file-log/background-file';
import { findLogEntry, viewLogEntry } from '../file-log/find-entries';
import { logFile, type Maker, openLogEntry } from '../file-log/log-entries';
import { makeDocument, noJobs, PDF_TYPE } from './make-document';
import { type Paperwork, readPaperwork } from './paperwork';
import { findPrintable } from './read-printed-jobs';

/** In labels, or else in jobs: how many are made while the caller waits, and the most that one file holds. */
const LIMITS = {
  labels: { atOnce: 100, most: 20_000 },
  pods: { atOnce: 10, most: 2000 },
  manifests: { atOnce: 200, most: MAX_JOBS_PER_ACTION },
};

interface PrintRequest {
  kind: DocumentKind;
  ids: string[];
  /** In place of the one in the settings. */
  size?: LabelSize;
}

/** Refuses an actor who may not print this kind. */
export async function paperworkFor(
  tx: TenantTransaction,
  actor: Actor,
  { kind, size }: Omit<PrintRequest, 'ids'>,
): Promise<Paperwork> {
  if (!canPrint(kind, actor.role, (permission) => actor.permissions.has(permission))) throw forbidden();
  const paper = await readPaperwork(tx, actor);
  return size ? { ...paper, labels: onLabelSize(paper.labels, size) } : paper;
}

/** Named after its one job, or its one date. */
export function nameFile(kind: DocumentKind, jobs: { do_number: string; date: string }[], extension = 'pdf') {
  const [first, second] = jobs;
  const sharedDate = jobs.every(({ date }) => date === first?.date) && first?.date;
  const about = second || kind === 'manifests' ? sharedDate : first?.do_number;
  return `${[message(`documents.names.${kind}`), about].filter(Boolean).join(' ')}.${extension}`;
}

export const printInBackground = backgroundFileTask<PrintRequest>({
  name: 'print-documents',
  tooSlow: (minutes) => message('documents.tooSlow', { minutes }),
  async make(request, { services, maker, onProgress }) {
    const paper = await services.inTenant(maker.organisation.id, (tx) => paperworkFor(tx, maker, request));
    return { mimeType: PDF_TYPE, content: makeDocument(services, paper, request, onProgress) };
  },
});

/** Answers the file's entry in the log, which for a small one is complete already. */
export async function startPrinting(services: Services, maker: Maker, { ids, ...options }: PrintRequest) {
  const inTenant = <Result>(work: (tx: TenantTransaction) => Promise<Result>) =>
    services.inTenant(maker.organisation.id, work);
  const { kind } = options;
  const paper = await inTenant((tx) => paperworkFor(tx, maker, options));
  const jobs = await inTenant((tx) => findPrintable(tx, maker, ids));
  if (jobs.length === 0) throw noJobs();

  const count = kind === 'labels' ? jobs.reduce((sum, job) => sum + parcelCount(job), 0) : jobs.length;
  const { atOnce, most } = LIMITS[kind];
  if (count > most) {
    const key = kind === 'labels' ? 'documents.tooManyLabels' : 'documents.tooManyJobs';
    throw new ApiError('invalid_data', message(key, { limit: most }));
  }

  const request = { ...options, ids: jobs.map(({ id }) => id) };
  const entry = {
    kind: kind === 'labels' ? kind : ('documents' as const),
    name: nameFile(kind, jobs),
    total: jobs.length,
  };
  const id =
    count <= atOnce
      ? await logFile(
          services,
          maker,
          { ...entry, mimeType: PDF_TYPE },
          makeDocument(services, paper, request),
        )
      : await inTenant(async (tx) => {
          const entry_id = await openLogEntry(tx, maker, entry);
          tx.enqueue(printInBackground, { ...request, entry_id, user_id: maker.id });
          return entry_id;
        });
  return viewLogEntry(services, await inTenant((tx) => findLogEntry(tx, maker, id)));
}
