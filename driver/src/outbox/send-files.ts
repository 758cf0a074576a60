import { driverClient, isRefusal } from '../server/driver-client';
import type { FileKey, PhoneDatabase } from '../storage/phone-database';

/** Uploads an organisation's images one by one. One that fails stays for next time and holds up no other. */
export async function sendFiles(
  database: PhoneDatabase,
  secret: string,
  organisationId: string,
  onProgress: () => Promise<void>,
): Promise<void> {
  const keys = (await database.getAllKeys('files')).filter(([owner]) => owner === organisationId);
  let failure: unknown;
  for (const key of keys) {
    try {
      await sendFile(database, secret, key);
      await onProgress();
    } catch (error) {
      failure = error;
    }
  }
  if (failure) throw failure;
}

async function sendFile(database: PhoneDatabase, secret: string, key: FileKey) {
  const file = await database.get('files', key);
  if (!file) return;
  try {
    await driverClient.upload(secret, file);
  } catch (error) {
    if (!isRefusal(error, 422)) throw error;
    // These bytes will never be an image, so tell the driver instead of trying for ever.
    await database.put('notices', { id: file.id, cause: 'unreadable_image', do_number: file.do_number });
  }
  await database.delete('files', key);
}
