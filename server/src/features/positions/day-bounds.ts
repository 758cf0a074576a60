import { addDays } from '@kerbside/domain/dates/calendar-date';
import { type Expression, type SqlBool, sql } from 'kysely';

export const midnightOf = (date: string, timeZone: string) =>
  sql<Date>`(${date}::timestamp at time zone ${timeZone})`;

/** The condition that an instant falls on one of the organisation's days, in a form that an index serves. */
export function isOnDate(column: string, date: string, timeZone: string): Expression<SqlBool> {
  const instant = sql.ref(column);
  return sql<SqlBool>`(${instant} >= ${midnightOf(date, timeZone)} and ${instant} < ${midnightOf(addDays(date, 1), timeZone)})`;
}
