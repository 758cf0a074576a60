import { RECORD_DAYS } from '@kerbside/domain/connectors/connector';
import { addSeconds } from '../../platform/clock';
import { purgeChore } from '../daily/purge-chore';

/** An order that has made a job is remembered for good, so that it never makes another. */
export const purgeConnectorRecords = purgeChore(
  'purge-connector-records',
  'connector_records',
  ({ db, now }) =>
    db
      .selectFrom('connector_records')
      .select('id')
      .where('kind', '=', 'order')
      .where('applied', 'is', null)
      .where('reads_due', '=', 0)
      .where('updated_at', '<=', addSeconds(now, -RECORD_DAYS * 24 * 3600)),
);
