export const FREQUENCIES = ['day', 'week', 'month', 'year'] as const;
export const MONTH_WEEKS = ['first', 'second', 'third', 'fourth', 'last'] as const;
/** What becomes of a date on which the organisation is closed. `keep` makes its jobs all the same. */
export const NON_WORKING_CHOICES = ['skip', 'later', 'earlier', 'keep'] as const;

export const MAX_INTERVAL = 99;
export const MAX_OCCURRENCES = 999;

export type MonthlyLogic =
  /** A month that is too short takes its last day. */
  | { by: 'day'; day: number }
  | { by: 'weekday'; week: (typeof MONTH_WEEKS)[number]; weekday: number }
  | { by: 'last_working_day' };

/** Works on calendar dates alone, so no change of the clocks can move a job. */
export interface RecurrenceRule {
  start_date: string;
  frequency: (typeof FREQUENCIES)[number];
  /** Counted from the day, the Monday-to-Sunday week, the month or the year of the start date. */
  interval: number;
  /** For a weekly rule. Monday is 1. */
  weekdays: number[];
  /** For a monthly rule. Null is the start date's day of the month. */
  monthly: MonthlyLogic | null;
  /** Counts the dates that made jobs. */
  end_after: number | null;
  end_date: string | null;
  on_non_working_day: (typeof NON_WORKING_CHOICES)[number];
}

export interface RuleProblem {
  field: 'weekdays' | 'end_date';
  /** In the domain's catalogue. */
  key: string;
}

/** What is wrong between a rule's fields, each of which is sound alone. */
export function findRuleProblems({
  frequency,
  weekdays,
  start_date,
  end_date,
}: RecurrenceRule): RuleProblem[] {
  const problems: RuleProblem[] = [];
  if (frequency === 'week' && weekdays.length === 0)
    problems.push({ field: 'weekdays', key: 'domain:recurrence.noWeekday' });
  if (end_date !== null && end_date < start_date)
    problems.push({ field: 'end_date', key: 'domain:recurrence.endsBeforeStart' });
  return problems;
}
