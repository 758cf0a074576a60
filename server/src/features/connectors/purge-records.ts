import { RECORD_DAYS } from '@kerbside/domain/connectors/connector';
import { addSeconds } from '../../platform/clock';
import type { DailyChore } from '../daily/daily-chore';

const RECORDS_PER_STEP = 1000;

/** An order that has made a job is remembered for good, so that it never makes another. */
export const purgeConnectorRecords: DailyChore = {
  name: 'purge-connector-records',
  async step(tx) {
    const stale = tx.db
      .selectFrom('connector_records')
      .select('id')
      .where('kind', '=', 'order')
      .where('applied', 'is', null)
      .where('reads_due', '=', 0)
      .where('updated_at', '<=', addSeconds(tx.now, -RECORD_DAYS * 24 * 3600))
      .limit(RECORDS_PER_STEP);
    const { numDeletedRows } = await tx.db
      .deleteFrom('connector_records')
      .where('id', 'in', stale)
      .executeTakeFirst();
    return Number(numDeletedRows) === RECORDS_PER_STEP ? 'more' : null;
  },
};
