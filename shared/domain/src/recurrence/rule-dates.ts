import { addDays, daysBetween } from '../dates/calendar-date';
import { addWorkingDays, type NonWorkingDays, WEEKDAYS, weekdayOf } from '../dates/working-days';
import { MONTH_WEEKS, type MonthlyLogic, type RecurrenceRule } from './rule';

const LAST_CALENDAR_DATE = '2999-12-31';

/** Months since the year 0. */
const monthOf = (date: string) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
const firstOf = (month: number) =>
  new Date(Date.UTC(Math.floor(month / 12), month % 12)).toISOString().slice(0, 10);
const mondayOf = (date: string) => addDays(date, 1 - weekdayOf(date));

function datesInMonth(month: number, logic: MonthlyLogic, closed: NonWorkingDays): string[] {
  const [first, next] = [firstOf(month), firstOf(month + 1)];
  if (logic.by === 'day') return [addDays(first, Math.min(logic.day, daysBetween(first, next)) - 1)];
  if (logic.by === 'last_working_day')
    return [addWorkingDays(next, -1, closed)].filter((date) => date >= first);
  const week =
    logic.week === 'last' ? addDays(next, -7) : addDays(first, 7 * MONTH_WEEKS.indexOf(logic.week));
  return [addDays(week, (logic.weekday - weekdayOf(week) + 7) % 7)];
}

/** A rule's days, weeks, months or years, numbered from the one that it starts in. */
interface Periods {
  numberOf(date: string): number;
  datesIn(period: number): string[];
}

function periodsOf(rule: RecurrenceRule, closed: NonWorkingDays): Periods {
  const { frequency, start_date: start } = rule;
  if (frequency === 'day')
    return { numberOf: (date) => daysBetween(start, date), datesIn: (period) => [addDays(start, period)] };
  if (frequency === 'week') {
    const monday = mondayOf(start);
    const weekdays = WEEKDAYS.filter((weekday) => rule.weekdays.includes(weekday));
    return {
      numberOf: (date) => Math.floor(daysBetween(monday, date) / 7),
      datesIn: (period) => weekdays.map((weekday) => addDays(monday, 7 * period + weekday - 1)),
    };
  }
  const months = frequency === 'year' ? 12 : 1;
  const startDay: MonthlyLogic = { by: 'day', day: Number(start.slice(8)) };
  const logic = frequency === 'month' ? (rule.monthly ?? startDay) : startDay;
  return {
    numberOf: (date) => Math.floor((monthOf(date) - monthOf(start)) / months),
    datesIn: (period) => datesInMonth(monthOf(start) + period * months, logic, closed),
  };
}

/** The dates that a rule names from `from` on, before any is skipped or moved. It jumps there, however old the rule. */
export function* ruleDates(rule: RecurrenceRule, closed: NonWorkingDays, from: string): Generator<string> {
  if (rule.frequency === 'week' && rule.weekdays.length === 0) return;
  const first = from > rule.start_date ? from : rule.start_date;
  const last = rule.end_date ?? LAST_CALENDAR_DATE;
  const { numberOf, datesIn } = periodsOf(rule, closed);
  const lastPeriod = numberOf(last);
  const firstPeriod = Math.ceil(numberOf(first) / rule.interval) * rule.interval;
  for (let period = firstPeriod; period <= lastPeriod; period += rule.interval)
    yield* datesIn(period).filter((date) => date >= first && date <= last);
}
