import { MESSAGE_LOG_DAYS } from '@kerbside/domain/notifications/message-states';
import { addSeconds } from '../../../platform/clock';
import type { DailyChore } from '../../daily/daily-chore';

const MESSAGES_PER_STEP = 1000;

export const purgeMessages: DailyChore = {
  name: 'purge-messages',
  async step(tx) {
    const expired = tx.db
      .selectFrom('messages')
      .select('id')
      .where('created_at', '<=', addSeconds(tx.now, -MESSAGE_LOG_DAYS * 24 * 3600))
      .limit(MESSAGES_PER_STEP);
    const { numDeletedRows } = await tx.db
      .deleteFrom('messages')
      .where('id', 'in', expired)
      .executeTakeFirst();
    return Number(numDeletedRows) === MESSAGES_PER_STEP ? 'more' : null;
  },
};
