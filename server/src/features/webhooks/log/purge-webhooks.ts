import { WEBHOOK_LOG_DAYS } from '@kerbside/domain/webhooks/webhook-rules';
import { addSeconds } from '../../../platform/clock';
import type { DailyChore } from '../../daily/daily-chore';
import { PENDING_STAGES } from '../tables';

const DELIVERIES_PER_STEP = 1000;

export const purgeWebhooks: DailyChore = {
  name: 'purge-webhooks',
  async step(tx) {
    const ended = tx.db
      .selectFrom('webhook_deliveries')
      .select('id')
      .where('created_at', '<=', addSeconds(tx.now, -WEBHOOK_LOG_DAYS * 24 * 3600))
      .where('stage', 'not in', PENDING_STAGES)
      .limit(DELIVERIES_PER_STEP);
    const gone = await tx.db
      .deleteFrom('webhook_deliveries')
      .where('id', 'in', ended)
      .returning('id')
      .execute();
    return gone.length === DELIVERIES_PER_STEP ? 'more' : null;
  },
};
