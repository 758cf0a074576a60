import { addSeconds } from '../clock';
import { unscoped } from '../database/unscoped';
import type { Schedule } from '../queue/task';

const IDEMPOTENCY_KEY_SECONDS = 24 * 3600;

export const forgetOldRequests: Schedule = {
  name: 'forget-old-requests',
  cron: '7 * * * *',
  async run({ database, clock }) {
    const db = unscoped(database);
    await db.deleteFrom('throttles').where('resets_at', '<', clock()).execute();
    await db
      .deleteFrom('idempotency_keys')
      .where('created_at', '<', addSeconds(clock(), -IDEMPOTENCY_KEY_SECONDS))
      .execute();
  },
};
