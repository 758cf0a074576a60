import { type DateFormat, formatDate } from '@kerbside/domain/dates/calendar-date';
import { readTypedDate } from '@kerbside/domain/dates/typed-date';
import { WEEKDAYS, weekdayOf } from '@kerbside/domain/dates/working-days';
import {
  findRuleProblems,
  MAX_INTERVAL,
  MAX_OCCURRENCES,
  MONTH_WEEKS,
  type MonthlyLogic,
  type RecurrenceRule,
} from '@kerbside/domain/recurrence/rule';
import { MAX_LEAD_DAYS } from '@kerbside/domain/recurrence/schedule';
import type { Schedule } from '../../generated/endpoints';

export type ScheduleValues = ReturnType<typeof toScheduleValues>;

export interface ValueProblem {
  field: keyof ScheduleValues;
  key: string;
  params?: Record<string, string | number>;
}

/** What the form holds: texts as typed. A new schedule repeats its start date's weekday or day of the month. */
export function toScheduleValues(schedule: Schedule | undefined, defaultStart: string, format: DateFormat) {
  const rule = schedule?.rule;
  const monthly = rule?.monthly;
  const start = rule?.start_date ?? defaultStart;
  const day = Number(start.slice(8));
  const weekdays = rule?.weekdays.length ? rule.weekdays : [weekdayOf(start)];
  return {
    name: schedule?.name ?? '',
    start_date: formatDate(start, format),
    frequency: rule?.frequency ?? 'week',
    interval: String(rule?.interval ?? 1),
    weekdays: WEEKDAYS.map((weekday) => weekdays.includes(weekday)),
    month_by: monthly?.by ?? 'day',
    month_day: String(monthly?.by === 'day' ? monthly.day : day),
    month_week: monthly?.by === 'weekday' ? monthly.week : (MONTH_WEEKS[Math.floor((day - 1) / 7)] ?? 'last'),
    month_weekday: String(monthly?.by === 'weekday' ? monthly.weekday : weekdayOf(start)),
    ends: endOf(rule),
    end_after: String(rule?.end_after ?? 10),
    end_date: rule?.end_date ? formatDate(rule.end_date, format) : '',
    on_non_working_day: rule?.on_non_working_day ?? 'skip',
    lead_days: String(schedule?.lead_days ?? 0),
    job_status: schedule?.job_status ?? ('' as const),
    vehicle_id: schedule?.vehicle_id ?? '',
    keeps_drivers: schedule?.keeps_drivers ?? true,
    group_id: schedule?.group_id ?? '',
  };
}

/** Only the API can give a rule both ends. */
function endOf(rule: RecurrenceRule | undefined): 'never' | 'after' | 'on' | 'either' {
  if (rule?.end_after) return rule.end_date ? 'either' : 'after';
  return rule?.end_date ? 'on' : 'never';
}

export const endsByCount = ({ ends }: ScheduleValues) => ends === 'after' || ends === 'either';
export const endsByDate = ({ ends }: ScheduleValues) => ends === 'on' || ends === 'either';

/** The values as the API takes them, which mean nothing while there are problems. Unshown inputs are not read. */
export function readScheduleValues(values: ScheduleValues, format: DateFormat) {
  const problems: ValueProblem[] = [];

  function whole(
    field: 'interval' | 'month_day' | 'end_after' | 'lead_days',
    min: number,
    max: number,
  ): number {
    const text = values[field].trim();
    if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max)
      problems.push({ field, key: 'schedules.form.notWhole', params: { min, max } });
    return Number(text);
  }
  function date(field: 'start_date' | 'end_date'): string {
    const read = readTypedDate(values[field], format);
    if (!read) problems.push({ field, key: 'schedules.form.notADate', params: { format } });
    return read ?? '';
  }
  function monthly(by: MonthlyLogic['by']): MonthlyLogic {
    if (by === 'day') return { by, day: whole('month_day', 1, 31) };
    return by === 'weekday' ? { by, week: values.month_week, weekday: Number(values.month_weekday) } : { by };
  }

  const { frequency, on_non_working_day } = values;
  const rule: RecurrenceRule = {
    start_date: date('start_date'),
    frequency,
    interval: whole('interval', 1, MAX_INTERVAL),
    weekdays: frequency === 'week' ? WEEKDAYS.filter((_, index) => values.weekdays[index]) : [],
    monthly: frequency === 'month' ? monthly(values.month_by) : null,
    end_after: endsByCount(values) ? whole('end_after', 1, MAX_OCCURRENCES) : null,
    end_date: endsByDate(values) ? date('end_date') || null : null,
    on_non_working_day,
  };
  problems.push(...findRuleProblems(rule));
  const isRuleSound = problems.length === 0;

  const data = {
    name: values.name.trim(),
    rule,
    lead_days: whole('lead_days', 0, MAX_LEAD_DAYS),
    job_status: values.job_status || null,
    vehicle_id: values.vehicle_id || null,
    keeps_drivers: values.keeps_drivers,
    group_id: values.group_id || null,
  };
  if (!data.name) problems.push({ field: 'name', key: 'schedules.form.noName' });
  return { data, problems, isRuleSound };
}
