import { secondsOfDay } from '../roads/traffic';

/** Wall-clock times as HH:MM. The break lasts `break_minutes`, somewhere inside its window. */
export interface WorkingDay {
  work_from: string | null;
  work_to: string | null;
  break_from: string | null;
  break_to: string | null;
  break_minutes: number | null;
}

export const WORKING_DAY_FIELDS = [
  'work_from',
  'work_to',
  'break_from',
  'break_to',
  'break_minutes',
] as const satisfies (keyof WorkingDay)[];

export interface WorkingDayProblem {
  field: keyof WorkingDay;
  /** Of the message, which takes no parameters. */
  key: string;
}

const problem = (field: keyof WorkingDay, kind: string): WorkingDayProblem => ({
  field,
  key: `domain:workingDayProblems.${kind}`,
});

function checkHours({ work_from, work_to }: WorkingDay): WorkingDayProblem | null {
  if (!work_from && !work_to) return null;
  if (!work_from || !work_to) return problem(work_from ? 'work_to' : 'work_from', 'hours_incomplete');
  return work_to < work_from ? problem('work_to', 'hours_reversed') : null;
}

function checkBreak(day: WorkingDay): WorkingDayProblem | null {
  const { work_from, work_to, break_from, break_to, break_minutes } = day;
  if (!break_from && !break_to) return break_minutes ? problem('break_minutes', 'break_needs_window') : null;
  if (!break_from || !break_to) return problem(break_from ? 'break_to' : 'break_from', 'break_incomplete');
  if (break_to < break_from) return problem('break_to', 'break_reversed');
  if (!break_minutes) return problem('break_minutes', 'break_needs_duration');
  if (break_minutes * 60 > secondsOfDay(break_to) - secondsOfDay(break_from))
    return problem('break_minutes', 'break_too_long');
  const isOutside =
    work_from && work_to && work_from <= work_to && (break_from < work_from || break_to > work_to);
  return isOutside ? problem('break_from', 'break_outside_hours') : null;
}

/** How the hours and the break disagree. Each value must already be well formed. */
export function checkWorkingDay(day: WorkingDay): WorkingDayProblem[] {
  return [checkHours(day), checkBreak(day)].filter((found) => found !== null);
}
