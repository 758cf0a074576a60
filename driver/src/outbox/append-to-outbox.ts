import { type DriverDeed, isProofDeed } from '@kerbside/domain/driver/driver-actions';
import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { v4 as makeId } from 'uuid';
import {
  checkDraftKey,
  type OutboxEntry,
  type PhoneDatabase,
  type ProofDraft,
  type StoredImage,
} from '../storage/phone-database';

export interface ProofParts {
  /** Names it in a notice: a job's number, or a checklist's name. */
  do_number: string;
  images: StoredImage[];
  /** Comes back into the form if the outcome is undone. */
  draft?: ProofDraft;
}

/** Stores an action with its images and drops its drafts, all or nothing. Resolves once they are on disk. */
export async function appendToOutbox(
  database: PhoneDatabase,
  day: DriverDay,
  deed: DriverDeed,
  proof?: ProofParts,
): Promise<OutboxEntry> {
  const entry = {
    id: makeId(),
    deed,
    happened_at: new Date().toISOString(),
    organisation_id: day.organisation.id,
    do_number: (proof ?? day.stops.find(({ id }) => id === deed.job_id))?.do_number ?? null,
    answered: false,
  };
  const { id, organisation_id, do_number } = entry;
  const transaction = database.transaction(['actions', 'files', 'drafts'], 'readwrite', {
    durability: 'strict',
  });
  const drafts = transaction.objectStore('drafts');

  await Promise.all([
    transaction.done,
    transaction.objectStore('actions').add(entry),
    ...(proof?.images ?? []).map((image) =>
      transaction.objectStore('files').add({ ...image, do_number }, [organisation_id, id, image.id]),
    ),
    ...(isProofDeed(deed)
      ? [drafts.delete([deed.job_id, 'complete']), drafts.delete([deed.job_id, 'fail'])]
      : []),
    deed.kind === 'vehicle_check' &&
      drafts.delete(checkDraftKey(deed.payload.checklist_id, deed.payload.stage)),
  ]);
  return entry;
}
