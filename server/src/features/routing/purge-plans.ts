import { addDays } from '@kerbside/domain/dates/calendar-date';
import { sql } from 'kysely';
import { addSeconds } from '../../platform/clock';
import type { DailyChore } from '../daily/daily-chore';

const DRAFT_DAYS = 7;
/** A plan holds addresses, so it must not outlive the shortest retention of jobs, which is a month. */
const SENT_DAYS = 28;

/** Deletes the plans of past days that nobody has touched for a week. */
export const purgePlans: DailyChore = {
  name: 'purge-plans',
  async step({ db, now }, { today }) {
    await db
      .deleteFrom('route_plans')
      .where('updated_at', '<', addSeconds(now, -DRAFT_DAYS * 24 * 3600))
      .where('date', '<', addDays(today, -DRAFT_DAYS))
      .where((where) => where('date', '<', addDays(today, -SENT_DAYS)).or(sql<boolean>`sent_job_ids = '{}'`))
      .execute();
    return null;
  },
};
