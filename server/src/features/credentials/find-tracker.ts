import { unscoped } from '../../platform/database/unscoped';
import type { Services } from '../../platform/services';

export async function findTrackerOrganisation(
  { database }: Services,
  deviceHash: string,
): Promise<string | null> {
  const tracker = await unscoped(database)
    .selectFrom('trackers')
    .select('organisation_id')
    .where('device_hash', '=', deviceHash)
    .executeTakeFirst();
  return tracker?.organisation_id ?? null;
}
