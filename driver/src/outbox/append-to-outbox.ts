import type { DriverDeed } from '@kerbside/domain/driver/driver-actions';
import { v4 as makeId } from 'uuid';
import type { PhoneDatabase, StoredImage } from '../storage/phone-database';

export interface ProofParts {
  do_number: string;
  images: StoredImage[];
}

/** Stores an action with its images and drops its drafts, all or nothing. Resolves once they are on disk. */
export async function appendToOutbox(
  database: PhoneDatabase,
  organisation_id: string,
  deed: DriverDeed,
  proof?: ProofParts,
): Promise<void> {
  const id = makeId();
  const { do_number = null, images = [] } = proof ?? {};
  const happened_at = new Date().toISOString();
  const transaction = database.transaction(['actions', 'files', 'drafts'], 'readwrite', {
    durability: 'strict',
  });
  const drafts = transaction.objectStore('drafts');
  const isProof = deed.kind === 'complete' || deed.kind === 'fail';

  await Promise.all([
    transaction.done,
    transaction
      .objectStore('actions')
      .add({ id, deed, happened_at, organisation_id, do_number, answered: false }),
    ...images.map((image) =>
      transaction.objectStore('files').add({ ...image, do_number }, [organisation_id, id, image.id]),
    ),
    ...(isProof ? [drafts.delete([deed.job_id, 'complete']), drafts.delete([deed.job_id, 'fail'])] : []),
  ]);
}
