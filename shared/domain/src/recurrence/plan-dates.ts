import type { NonWorkingDays } from '../dates/working-days';
import { type Occurrence, occurrences } from './occurrences';
import type { RecurrenceRule } from './rule';

const NEXT_DATES = 10;
/** More than the longest closure that an organisation can set. A rule that skips so many in a row makes nothing. */
const MAX_SKIPS_IN_A_ROW = 4000;

/** What a schedule has done so far. */
export interface Progress {
  /** How many dates have made jobs, ever. */
  madeCount: number;
  /** The dates about now that have their jobs. */
  made: Pick<Occurrence, 'date' | 'ruleDates'>[];
}

export interface PlannedDate extends Occurrence {
  isMade: boolean;
}

/** The occurrences that are left from `from` on, if every one that is not skipped makes jobs. */
export function* planDates(
  rule: RecurrenceRule,
  closed: NonWorkingDays,
  from: string,
  { madeCount, made }: Progress,
): Generator<PlannedDate> {
  const madeDates = new Set(made.map(({ date }) => date));
  const served = new Set(made.flatMap(({ ruleDates }) => ruleDates));
  let left = (rule.end_after ?? Number.POSITIVE_INFINITY) - madeCount;

  for (const occurrence of occurrences(rule, closed, from)) {
    const isMade = madeDates.has(occurrence.date);
    if (!isMade && left <= 0) {
      if (made.every(({ date }) => date < occurrence.date)) return;
      continue;
    }
    // Its jobs were made on another date, before the non-working days changed.
    if (!isMade && occurrence.ruleDates.every((date) => served.has(date))) continue;
    if (!isMade && !occurrence.isSkipped) left -= 1;
    yield { ...occurrence, isMade };
  }
}

/** The next ten dates that have jobs or will have. None means that the rule makes nothing more. */
export function nextDates(...plan: Parameters<typeof planDates>): PlannedDate[] {
  const dates: PlannedDate[] = [];
  let skips = 0;
  for (const planned of planDates(...plan)) {
    skips = planned.isSkipped && !planned.isMade ? skips + 1 : 0;
    if (skips === 0) dates.push(planned);
    if (dates.length === NEXT_DATES || skips > MAX_SKIPS_IN_A_ROW) break;
  }
  return dates;
}

/** As the API and the screens show it. */
export function toNextDate({ date, ruleDates, isMade }: PlannedDate) {
  return { date, moved_from: ruleDates.includes(date) ? null : (ruleDates[0] ?? null), is_made: isMade };
}

/** The first of some dates in order, up to and with `last`. */
export function datesUpTo<Dated extends { date: string }>(dates: Iterable<Dated>, last: string): Dated[] {
  const taken: Dated[] = [];
  for (const dated of dates) {
    if (dated.date > last) break;
    taken.push(dated);
  }
  return taken;
}
