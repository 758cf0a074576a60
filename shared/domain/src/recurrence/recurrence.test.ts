import fc from 'fast-check';
import { addDays } from '../dates/calendar-date';
import type { NonWorkingDays } from '../dates/working-days';
import { datesUpTo, nextDates, type Progress, planDates } from './plan-dates';
import {
  FREQUENCIES,
  findRuleProblems,
  MONTH_WEEKS,
  type MonthlyLogic,
  NON_WORKING_CHOICES,
  type RecurrenceRule,
} from './rule';

const OPEN: NonWorkingDays = { weekdays: [], dates: [] };
const EASTER: NonWorkingDays = { weekdays: [6, 7], dates: ['2027-03-26', '2027-03-29'] };
const FRESH: Progress = { madeCount: 0, made: [] };

function makeRule(fields: Partial<RecurrenceRule>): RecurrenceRule {
  return {
    start_date: '2027-01-01',
    frequency: 'day',
    interval: 1,
    weekdays: [],
    monthly: null,
    end_after: null,
    end_date: null,
    on_non_working_day: 'skip',
    ...fields,
  };
}

function datesOf(fields: Partial<RecurrenceRule>, closed = OPEN, progress = FRESH, from = '2027-01-01') {
  return nextDates(makeRule(fields), closed, from, progress).map(({ date }) => date);
}

const FRIDAYS = { start_date: '2027-03-19', frequency: 'week' as const, weekdays: [5], end_after: 3 };

describe('a rule', () => {
  it('keeps its weekday across a change of the clocks', () => {
    expect(datesOf({ start_date: '2027-03-22', frequency: 'week', weekdays: [1], end_after: 2 })).toEqual([
      '2027-03-22',
      '2027-03-29',
    ]);
  });

  it('takes the last day of a short month, and goes back to the 31st', () => {
    expect(datesOf({ start_date: '2027-01-31', frequency: 'month', end_after: 4 })).toEqual([
      '2027-01-31',
      '2027-02-28',
      '2027-03-31',
      '2027-04-30',
    ]);
  });

  it('finds the last Friday', () => {
    const monthly = { by: 'weekday', week: 'last', weekday: 5 } as const;
    expect(datesOf({ frequency: 'month', monthly, end_after: 4 })).toEqual([
      '2027-01-29',
      '2027-02-26',
      '2027-03-26',
      '2027-04-30',
    ]);
  });

  it('finds the last working day, and none in a month that is closed throughout', () => {
    const february = Array.from({ length: 28 }, (_, index) => addDays('2027-02-01', index));
    const closed = { weekdays: [6, 7], dates: [...february, '2027-03-31'] };
    expect(
      datesOf({ frequency: 'month', monthly: { by: 'last_working_day' }, end_after: 2 }, closed),
    ).toEqual(['2027-01-29', '2027-03-30']);
  });

  it('turns a yearly 29 February into the 28th, but for leap years', () => {
    expect(datesOf({ start_date: '2028-02-29', frequency: 'year', end_after: 5 })).toEqual([
      '2028-02-29',
      '2029-02-28',
      '2030-02-28',
      '2031-02-28',
      '2032-02-29',
    ]);
  });

  it.each([
    ['skip', ['2027-03-19', '2027-04-02', '2027-04-09']],
    ['later', ['2027-03-19', '2027-03-30', '2027-04-02']],
    ['earlier', ['2027-03-19', '2027-03-25', '2027-04-02']],
    ['keep', ['2027-03-19', '2027-03-26', '2027-04-02']],
  ] as const)('with "%s" for Good Friday makes jobs on three dates', (on_non_working_day, expected) => {
    expect(datesOf({ ...FRIDAYS, on_non_working_day }, EASTER)).toEqual(expected);
  });

  it('makes one date of those that move onto the same day', () => {
    const rule = makeRule({ start_date: '2027-03-28', on_non_working_day: 'later' });
    expect(nextDates(rule, EASTER, '2027-03-30', FRESH)[0]).toMatchObject({
      date: '2027-03-30',
      ruleDates: ['2027-03-28', '2027-03-29', '2027-03-30'],
    });
  });

  it('counts the dates that have made jobs, and still lists those made ahead', () => {
    const made = [{ date: '2027-03-26', ruleDates: ['2027-03-26'] }];
    expect(datesOf(FRIDAYS, OPEN, { madeCount: 2, made }, '2027-03-20')).toEqual([
      '2027-03-26',
      '2027-04-02',
    ]);
    expect(datesOf(FRIDAYS, OPEN, { madeCount: 3, made })).toEqual(['2027-03-26']);
  });

  it('does not move a date that already has its jobs when the day is closed afterwards', () => {
    const progress = { madeCount: 2, made: [{ date: '2027-03-26', ruleDates: ['2027-03-26'] }] };
    expect(datesOf({ ...FRIDAYS, on_non_working_day: 'later' }, EASTER, progress, '2027-03-20')).toEqual([
      '2027-04-02',
    ]);
  });

  it.each<[string, Partial<RecurrenceRule>]>([
    ['only closed weekdays', { frequency: 'week', weekdays: [6, 7] }],
    ['every seventh day from a Saturday', { start_date: '2027-01-02', interval: 7 }],
    ['an end before its first date', { frequency: 'week', weekdays: [1], end_date: '2027-01-03' }],
    ['no weekday', { frequency: 'week' }],
  ])('makes nothing with %s', (_, fields) => {
    expect(datesOf(fields, EASTER)).toEqual([]);
  });

  it('needs a weekday if it is weekly, and an end that is not before its start', () => {
    const fieldsOf = (rule: Partial<RecurrenceRule>) =>
      findRuleProblems(makeRule(rule)).map(({ field }) => field);
    expect(fieldsOf({ frequency: 'week', end_date: '2026-12-31' })).toEqual(['weekdays', 'end_date']);
    expect(fieldsOf({ end_date: '2027-01-01' })).toEqual([]);
  });
});

describe('against a reference that asks each day in turn', () => {
  const DAYS = 1300;
  const calendar = Array.from({ length: DAYS + 200 }, (_, index) => {
    const at = new Date(Date.UTC(2026, 10, 1 + index));
    const [year, month, day] = [at.getUTCFullYear(), at.getUTCMonth(), at.getUTCDate()];
    return { date: at.toISOString().slice(0, 10), weekday: at.getUTCDay() || 7, year, month, day };
  });
  type Day = (typeof calendar)[number];
  const dayAt = (index: number) => calendar[index] as Day;
  const daysOfMonth = ({ day }: Day, index: number) =>
    calendar.slice(index - day + 1, index + 31).filter(({ month }) => month === dayAt(index).month);

  function reference(rule: RecurrenceRule, closed: NonWorkingDays): string[] {
    const isOpen = ({ date, weekday }: Day) =>
      !closed.weekdays.includes(weekday) && !closed.dates.includes(date);
    const startIndex = calendar.findIndex(({ date }) => date === rule.start_date);
    const start = dayAt(startIndex);

    function isNamed(day: Day, index: number): boolean {
      if (rule.frequency === 'day') return true;
      if (rule.frequency === 'week') return rule.weekdays.includes(day.weekday);
      const month = daysOfMonth(day, index);
      const numbered = (number: number) => day === (month[number - 1] ?? month.at(-1));
      if (rule.frequency === 'year') return day.month === start.month && numbered(start.day);
      const logic = rule.monthly;
      if (!logic || logic.by === 'day') return numbered(logic?.day ?? start.day);
      if (logic.by === 'last_working_day') return day === month.findLast(isOpen);
      const place = { first: 0, second: 1, third: 2, fourth: 3, last: -1 }[logic.week];
      return day === month.filter(({ weekday }) => weekday === logic.weekday).at(place);
    }

    const dates = new Set<string>();
    let period = 0;
    for (let index = startIndex; index < DAYS + 100; index += 1) {
      const day = dayAt(index);
      const begins = {
        day: true,
        week: day.weekday === 1,
        month: day.day === 1,
        year: day.day === 1 && day.month === 0,
      };
      if (index > startIndex && begins[rule.frequency]) period += 1;
      if (rule.end_date && day.date > rule.end_date) break;
      if (period % rule.interval !== 0 || !isNamed(day, index)) continue;

      let moved = index;
      while (rule.on_non_working_day === 'later' && !isOpen(dayAt(moved))) moved += 1;
      while (rule.on_non_working_day === 'earlier' && !isOpen(dayAt(moved))) moved -= 1;
      if (rule.on_non_working_day === 'keep' || isOpen(dayAt(moved))) dates.add(dayAt(moved).date);
    }
    return [...dates].sort().slice(0, rule.end_after ?? undefined);
  }

  const dateWithin = (min: number, max: number) => fc.integer({ min, max }).map((index) => dayAt(index).date);
  const weekday = fc.integer({ min: 1, max: 7 });
  const monthly: fc.Arbitrary<MonthlyLogic | null> = fc.oneof(
    fc.constant(null),
    fc.record({ by: fc.constant('day'), day: fc.integer({ min: 1, max: 31 }) }),
    fc.record({ by: fc.constant('weekday'), week: fc.constantFrom(...MONTH_WEEKS), weekday }),
    fc.constant({ by: 'last_working_day' as const }),
  );
  const rules: fc.Arbitrary<RecurrenceRule> = fc.record({
    start_date: fc.oneof(dateWithin(61, 500), fc.constantFrom('2027-01-31', '2028-02-29')),
    frequency: fc.constantFrom(...FREQUENCIES),
    interval: fc.constantFrom(1, 1, 2, 3, 7),
    weekdays: fc.uniqueArray(weekday, { minLength: 1 }),
    monthly,
    end_after: fc.option(fc.integer({ min: 1, max: 40 }), { freq: 2 }),
    end_date: fc.option(dateWithin(400, DAYS), { freq: 2 }),
    on_non_working_day: fc.constantFrom(...NON_WORKING_CHOICES),
  });
  const closures = fc.record({
    weekdays: fc.uniqueArray(weekday, { maxLength: 6 }),
    dates: fc.array(dateWithin(61, 700), { maxLength: 40, size: 'max' }),
  });

  it('gives the same dates, from whichever day it is asked', () => {
    const last = dayAt(DAYS).date;
    fc.assert(
      fc.property(rules, closures, dateWithin(30, 700), (rule, closed, from) => {
        const expected = reference(rule, closed);
        const progress = { madeCount: expected.filter((date) => date < from).length, made: [] };
        const planned = datesUpTo(planDates(rule, closed, from, progress), last);
        expect(planned.filter(({ isSkipped }) => !isSkipped).map(({ date }) => date)).toEqual(
          expected.filter((date) => date >= from && date <= last),
        );
      }),
      { seed: 20270326, numRuns: 400 },
    );
  });
});
