import { addDays, daysBetween } from '@kerbside/domain/dates/calendar-date';
import { FULL_HISTORY_DAYS } from '@kerbside/domain/vehicles/vehicle-settings';
import { sql } from 'kysely';
import { readSettings } from '../../platform/settings/settings';
import type { DailyChore } from '../daily/daily-chore';
import { vehicleSettings } from '../vehicles/vehicle-settings';
import { midnightOf } from './day-bounds';

/**
 * One vehicle a step: forgets what is past keeping, and thins the days that have aged to a fix a minute. The
 * minute's fastest is the one kept, so that speeding still shows. Mileage is kept for ever.
 */
export const thinHistory: DailyChore = {
  name: 'thin-position-history',
  async step(tx, { organisation: { timeZone }, today, lastDate, cursor }) {
    const vehicle = await tx.db
      .selectFrom('last_positions')
      .select('vehicle_id')
      .$if(cursor !== null, (query) => query.where('vehicle_id', '>', String(cursor)))
      .orderBy('vehicle_id')
      .limit(1)
      .executeTakeFirst();
    const { position_history_days } = await readSettings(tx, vehicleSettings);
    const daysAgo = (days: number) => midnightOf(addDays(today, -days), timeZone);
    if (!vehicle) {
      await tx.db
        .deleteFrom('vehicle_events')
        .where('happened_at', '<', daysAgo(position_history_days))
        .execute();
      return null;
    }

    const own = tx.db.deleteFrom('positions').where('vehicle_id', '=', vehicle.vehicle_id);
    await own.where('tracked_at', '<', daysAgo(position_history_days)).execute();
    const ranked = sql`select id, row_number() over (
        partition by date_trunc('minute', tracked_at) order by speed_kmh desc nulls last, tracked_at
      ) as rank
      from positions
      where vehicle_id = ${vehicle.vehicle_id} and tracked_at < ${daysAgo(FULL_HISTORY_DAYS)}
        and tracked_at >= ${daysAgo(FULL_HISTORY_DAYS + daysBetween(lastDate, today))}`;
    await own
      .where('id', '=', sql<string>`any(array(select id from (${ranked}) ranked where rank > 1))`)
      .execute();
    return vehicle.vehicle_id;
  },
};
