import { type SqlBool, sql } from 'kysely';
import { unscoped } from '../../platform/database/unscoped';
import type { Services } from '../../platform/services';

/** Each organisation's channels that have a message due, or one that has been on its way since `stuckSince`. */
export function findWaitingChannels({ database, clock }: Services, stuckSince: Date) {
  return unscoped(database)
    .selectFrom('messages')
    .select(['organisation_id', 'channel'])
    .distinct()
    .where(sql<SqlBool>`status in ('queued', 'sending')`)
    .where(
      sql<SqlBool>`case when status = 'queued' then send_at <= ${clock()} else sent_at <= ${stuckSince} end`,
    )
    .execute();
}

/** The organisations that have a reminder or an ETA notice switched on. */
export async function findWithTimedNotices({ database }: Services): Promise<string[]> {
  const rows = await unscoped(database)
    .selectFrom('notification_templates')
    .select('organisation_id')
    .distinct()
    .where(sql<SqlBool>`enabled_at is not null and content ->> 'trigger' <> 'events'`)
    .execute();
  return rows.map((row) => row.organisation_id);
}
