import { addDays } from '@kerbside/domain/dates/calendar-date';
import type { JobInput } from '../../jobs/changes/read-job-input';
import { instantAt, minuteOfDay } from '../made-up/cities';
import { groupsOfJob } from '../made-up/clients';
import { makeOrder } from '../made-up/orders';
import { inDrivingOrder, pickHouses } from '../made-up/rounds';
import type { House } from '../made-up/streets';
import type { DemoVan } from './add-vans';
import type { DemoContext } from './demo-step';

const PAST_DAYS = 21;
const PAST_STOPS = { least: 5, most: 11 };
const TODAY = { stops: 22, done: 8, unassigned: 14 };
const TOMORROW = { stops: 10, unassigned: 10 };
const WINDOW_SHARE = 0.6;
const WINDOW_HOURS = 3;
/** Of past visits. */
const MISSED_WINDOW_SHARE = 0.1;
/** How far behind its plan a round may be by its end, in minutes. */
const DRIFT = { least: -20, most: 50 };
/** Which of today's unassigned jobs has missed its window. */
const LATE_JOB = 4;

// Minutes of the day.
const ORDERS_IN = 6.5 * 60;
const EARLIEST_START = 7 * 60;
const SHIFT = { from: 8 * 60, to: 17 * 60 };
const WORKED_SO_FAR_MINUTES = 150;

export interface PlannedJob {
  fields: JobInput;
  /** Set for a job that is already finished. */
  visit?: { van: DemoVan; house: House; at: Date };
}

export interface PlannedDay {
  createdAt: Date;
  jobs: PlannedJob[];
}

interface DayShape {
  date: string;
  stops(): number;
  unassigned: number;
  /** A window that is over, for one unassigned job. */
  missedWindow?: string;
  /** The minute of the day for which a round's stop is planned, and whether that is behind us. */
  timeOf(stop: number, stops: number): { minute: number; isDone: boolean; hasEta?: boolean };
}

const clockText = (minute: number) => new Date(minute * 60_000).toISOString().slice(11, 16);

const windowFrom = (minute: number) => {
  const hour = minute - (minute % 60);
  return `${clockText(hour)}-${clockText(hour + WINDOW_HOURS * 60)}`;
};

function planJobs({ random, city, today }: DemoContext, vans: DemoVan[], day: DayShape): PlannedJob[] {
  function order(house: House, minute: number): JobInput {
    const isMissed = day.date < today && random.chance(MISSED_WINDOW_SHARE);
    const window = windowFrom(isMissed ? minute - WINDOW_HOURS * 60 : minute);
    return { ...makeOrder(random, city, house), time_window: random.chance(WINDOW_SHARE) ? window : null };
  }

  const assigned = vans.flatMap((van, index) => {
    const sector = { from: index / vans.length, to: (index + 1) / vans.length };
    const round = inDrivingOrder(city.depot, pickHouses(random, city.depot, day.stops(), sector));
    const drift = random.between(DRIFT.least, DRIFT.most);
    return round.map((house, stop): PlannedJob => {
      const { minute, isDone, hasEta } = day.timeOf(stop, round.length);
      const behind = isDone ? Math.round((drift * (stop + 1)) / round.length) + random.between(-8, 14) : 0;
      const plan = {
        assign_to: van.name,
        job_sequence: stop + 1,
        eta_time: hasEta || isDone ? clockText(minute - behind) : null,
      };
      return {
        fields: { ...order(house, minute), ...plan },
        visit: isDone ? { van, house, at: instantAt(city, day.date, minute) } : undefined,
      };
    });
  });
  const unassigned = pickHouses(random, city.depot, day.unassigned).map(
    (house, index): PlannedJob => ({
      fields: {
        ...order(house, day.timeOf(TODAY.done, TODAY.stops).minute),
        ...(index === LATE_JOB && day.missedWindow && { time_window: day.missedWindow }),
      },
    }),
  );

  const prefix = `EX${day.date.slice(5).replace('-', '')}`;
  // The unassigned come first, where the visitor will find them.
  return [...unassigned, ...assigned].map((job, index) => ({
    ...job,
    fields: {
      ...job.fields,
      ...groupsOfJob(index, job.fields.assign_to),
      date: day.date,
      do_number: `${prefix}-${String(index + 1).padStart(3, '0')}`,
    },
  }));
}

/** The past weeks, today up to this minute, and tomorrow, which a demo lives to see. */
export function planDays(context: DemoContext, vans: DemoVan[]): PlannedDay[] {
  const { random, city, today, now } = context;
  const spread = ({ from, to }: typeof SHIFT, stop: number, stops: number) =>
    Math.floor(from + ((stop + 0.8 * random.fraction()) / stops) * (to - from));
  const thisMinute = minuteOfDay(city, now);
  const soFar = { from: Math.max(EARLIEST_START, thisMinute - WORKED_SO_FAR_MINUTES), to: thisMinute };

  const past = Array.from(
    { length: PAST_DAYS },
    (_, index): DayShape => ({
      date: addDays(today, index - PAST_DAYS),
      stops: () => random.between(PAST_STOPS.least, PAST_STOPS.most),
      unassigned: 0,
      timeOf: (stop, stops) => ({ minute: spread(SHIFT, stop, stops), isDone: true }),
    }),
  );
  const current: DayShape = {
    date: today,
    stops: () => TODAY.stops,
    unassigned: TODAY.unassigned,
    missedWindow: windowFrom(thisMinute - (WINDOW_HOURS + 1) * 60),
    timeOf: (stop) =>
      stop < TODAY.done
        ? { minute: spread(soFar, stop, TODAY.done), isDone: true }
        : { minute: thisMinute, isDone: false },
  };
  const next: DayShape = {
    date: addDays(today, 1),
    stops: () => TOMORROW.stops,
    unassigned: TOMORROW.unassigned,
    timeOf: (stop, stops) => ({ minute: spread(SHIFT, stop, stops), isDone: false, hasEta: true }),
  };

  return [...past, current, next].map((day) => ({
    createdAt: day.date > today ? now : instantAt(city, day.date, ORDERS_IN),
    jobs: planJobs(context, vans, day),
  }));
}
