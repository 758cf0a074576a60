import { unscoped } from '../../platform/database/unscoped';
import type { Services } from '../../platform/services';

/** The organisations that have live ETAs, or a van that has reported since an instant. */
export async function findOrganisationsOnTheRoad({ database }: Services, since: Date): Promise<string[]> {
  const db = unscoped(database);
  const rows = await db
    .selectFrom('last_positions')
    .select('organisation_id')
    .where('tracked_at', '>', since)
    .union(db.selectFrom('live_etas').select('organisation_id'))
    .execute();
  return rows.map((row) => row.organisation_id);
}
