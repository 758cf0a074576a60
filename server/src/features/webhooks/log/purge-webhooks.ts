import { WEBHOOK_LOG_DAYS } from '@kerbside/domain/webhooks/webhook-rules';
import { addSeconds } from '../../../platform/clock';
import { purgeChore } from '../../daily/purge-chore';
import { PENDING_STAGES } from '../tables';

export const purgeWebhooks = purgeChore('purge-webhooks', 'webhook_deliveries', ({ db, now }) =>
  db
    .selectFrom('webhook_deliveries')
    .select('id')
    .where('created_at', '<=', addSeconds(now, -WEBHOOK_LOG_DAYS * 24 * 3600))
    .where('stage', 'not in', PENDING_STAGES),
);
