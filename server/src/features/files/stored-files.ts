import type { Readable } from 'node:stream';
import type { Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Services } from '../../platform/services';

export type StoredFile = Selectable<Tables['files']>;
type FileKey = Pick<StoredFile, 'organisation_id' | 'id'>;

const keyOf = ({ organisation_id, id }: FileKey) => `${organisation_id}/${id}`;

export function findFile(tx: TenantTransaction, id: string): Promise<StoredFile | undefined> {
  return tx.db.selectFrom('files').selectAll().where('id', '=', id).executeTakeFirst();
}

/**
 * Stores the content, then its row, so that a row always has its file. A file is never replaced:
 * an id that is already there keeps its first content. `onSaved` runs in the row's transaction.
 */
export async function saveFile(
  { storage, inTenant }: Services,
  file: Omit<StoredFile, 'size_bytes' | 'created_at'>,
  content: Iterable<Buffer> | AsyncIterable<Buffer>,
  onSaved?: (tx: TenantTransaction) => Promise<void>,
): Promise<void> {
  if (await inTenant(file.organisation_id, (tx) => findFile(tx, file.id))) return;

  let sizeBytes = 0;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of content) {
      sizeBytes += chunk.length;
      yield chunk;
    }
  }
  await storage.put(keyOf(file), counted());

  await inTenant(file.organisation_id, async (tx) => {
    await tx.db
      .insertInto('files')
      .values({ ...file, size_bytes: sizeBytes, created_at: tx.now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await onSaved?.(tx);
  });
}

export function openFile({ storage }: Services, file: FileKey): Promise<Readable> {
  return storage.open(keyOf(file));
}

export async function deleteFile({ storage, inTenant }: Services, file: FileKey): Promise<void> {
  await inTenant(file.organisation_id, (tx) => tx.db.deleteFrom('files').where('id', '=', file.id).execute());
  await storage.remove(keyOf(file));
}
