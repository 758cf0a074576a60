import { unscoped } from '../../platform/database/unscoped';
import type { Services } from '../../platform/services';

/** The organisations whose jobs were last looked up in other regions than these. */
export async function findBehindRegions({ database }: Services, regions: string): Promise<string[]> {
  const rows = await unscoped(database)
    .selectFrom('geocoding_states')
    .select('organisation_id')
    .where('regions', '!=', regions)
    .execute();
  return rows.map((row) => row.organisation_id);
}
