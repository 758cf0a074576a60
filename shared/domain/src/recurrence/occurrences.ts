import { addDays } from '../dates/calendar-date';
import { addWorkingDays, isWorkingDay, type NonWorkingDays } from '../dates/working-days';
import type { RecurrenceRule } from './rule';
import { ruleDates } from './rule-dates';

export interface Occurrence {
  /** The jobs' date. */
  date: string;
  /** The rule's own dates that came to rest on it. However many they are, its jobs are made once. */
  ruleDates: string[];
  /** It is a non-working day, and the rule skips those. */
  isSkipped: boolean;
}

/** A rule's occurrences from `from` on, in order and each date once. Only its end date ends them. */
export function* occurrences(
  rule: RecurrenceRule,
  closed: NonWorkingDays,
  from: string,
): Generator<Occurrence> {
  const choice = rule.on_non_working_day;
  const step = { later: 1, earlier: -1, skip: 0, keep: 0 }[choice];
  // The closed days just before `from` move into view.
  const since = choice === 'later' ? addDays(addWorkingDays(from, -1, closed), 1) : from;

  let pending: Occurrence | undefined;
  for (const ruleDate of ruleDates(rule, closed, since)) {
    const isClosed = !isWorkingDay(ruleDate, closed);
    const date = isClosed ? addWorkingDays(ruleDate, step, closed) : ruleDate;
    if (date < from) continue;
    if (pending?.date === date) {
      pending.ruleDates.push(ruleDate);
      continue;
    }
    if (pending) yield pending;
    pending = { date, ruleDates: [ruleDate], isSkipped: isClosed && choice === 'skip' };
  }
  if (pending) yield pending;
}
