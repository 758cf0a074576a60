import { addSeconds } from '../../platform/clock';
import type { DailyChore } from '../daily/daily-chore';
import { purgeFiles } from '../retention/purge-jobs';
import { KEPT_SECONDS } from './find-entries';

const ENTRIES_PER_STEP = 200;

export const purgeFileLog: DailyChore = {
  name: 'purge-file-log',
  async step(tx) {
    const expired = tx.db
      .selectFrom('file_log')
      .select('id')
      .where('created_at', '<=', addSeconds(tx.now, -KEPT_SECONDS))
      .limit(ENTRIES_PER_STEP);
    const entries = await tx.db
      .deleteFrom('file_log')
      .where('id', 'in', expired)
      .returning('file_id')
      .execute();
    const file_ids = entries.flatMap(({ file_id }) => file_id ?? []);
    if (file_ids.length > 0) tx.enqueue(purgeFiles, { file_ids });
    return entries.length === ENTRIES_PER_STEP ? 'more' : null;
  },
};
