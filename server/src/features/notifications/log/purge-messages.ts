import { MESSAGE_LOG_DAYS } from '@kerbside/domain/notifications/message-states';
import { addSeconds } from '../../../platform/clock';
import { purgeChore } from '../../daily/purge-chore';

export const purgeMessages = purgeChore('purge-messages', 'messages', ({ db, now }) =>
  db
    .selectFrom('messages')
    .select('id')
    .where('created_at', '<=', addSeconds(now, -MESSAGE_LOG_DAYS * 24 * 3600)),
);
