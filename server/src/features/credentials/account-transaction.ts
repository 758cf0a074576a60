import type { Transaction } from 'kysely';
import { NIL } from 'uuid';
import type { Tables } from '../../platform/database/tables';
import { unscoped } from '../../platform/database/unscoped';
import { audiences, channelOf } from '../../platform/live/audiences';
import type { Announcement } from '../../platform/live/live-transport';
import type { QueueEntry } from '../../platform/queue/queue';
import type { Services } from '../../platform/services';
import { type AccountMail, accountMailTask } from './account-mail';

/** For what belongs to a user, and so to no one organisation. */
export interface AccountTransaction {
  db: Transaction<Tables>;
  now: Date;
  /** Has each of the user's sockets check its session again, and each tab fetch the profile. */
  announce(userId: string): Promise<void>;
  /** Queues a mail, where the installation sends any. */
  mail(mail: AccountMail): void;
}

export async function inAccounts<Result>(
  { database, clock, live, queue, mailer }: Services,
  work: (tx: AccountTransaction) => Promise<Result>,
): Promise<Result> {
  const announcements: Announcement[] = [];
  const entries: QueueEntry[] = [];

  const result = await unscoped(database)
    .transaction()
    .execute(async (db) => {
      const outcome = await work({
        db,
        now: clock(),
        async announce(userId) {
          const memberships = await db
            .selectFrom('memberships')
            .select('organisation_id')
            .where('user_id', '=', userId)
            .execute();
          for (const { organisation_id } of memberships) {
            const channel = channelOf(organisation_id, audiences.user(userId));
            announcements.push({ channel, event: { type: 'changed', tag: 'Profile' } });
          }
        },
        mail(data) {
          if (mailer.isConfigured) entries.push({ name: accountMailTask.name, organisationId: NIL, data });
        },
      });
      await queue.add(db, entries);
      await live.beforeCommit(db, announcements);
      return outcome;
    });

  live.afterCommit(announcements);
  queue.wake(entries);
  return result;
}
