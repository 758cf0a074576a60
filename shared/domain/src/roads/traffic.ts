const DAY_SECONDS = 86_400;

export const MAX_SPEED_PERIODS = 12;
export const SPEED_PERCENT_RANGE = { min: 10, max: 150 };

/** Between two wall-clock times (HH:MM), vehicles go at this share of their usual speed. It may span midnight. */
export interface SpeedPeriod {
  from: string;
  to: string;
  speed_percent: number;
}

export function secondsOfDay(time: string): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return hours * 3600 + minutes * 60;
}

const secondsUntil = (time: string, now: number): number =>
  (secondsOfDay(time) - (now % DAY_SECONDS) + DAY_SECONDS) % DAY_SECONDS;

function isDuring({ from, to }: SpeedPeriod, now: number): boolean {
  const start = secondsOfDay(from);
  return (now - start + DAY_SECONDS) % DAY_SECONDS < secondsUntil(to, start);
}

/** The speed factor at a moment, and for how long it holds. */
function paceAt(periods: readonly SpeedPeriod[], now: number) {
  const changes = periods.flatMap(({ from, to }) => [from, to]);
  return {
    factor: (periods.find((period) => isDuring(period, now))?.speed_percent ?? 100) / 100,
    seconds: Math.min(DAY_SECONDS, ...changes.map((time) => secondsUntil(time, now) || DAY_SECONDS)),
  };
}

/** The place of the first period that shares time with an earlier one, or -1. */
export function findOverlap(periods: readonly SpeedPeriod[]): number {
  const startsIn = (a: SpeedPeriod, b: SpeedPeriod) => isDuring(b, secondsOfDay(a.from));
  return periods.findIndex((period, index) =>
    periods.slice(0, index).some((earlier) => startsIn(period, earlier) || startsIn(earlier, period)),
  );
}

/** How long a drive takes from a time of day. Its speed changes as it enters and leaves each period. */
export function secondsInTraffic(
  usualSeconds: number,
  departSeconds: number,
  periods: readonly SpeedPeriod[],
): number {
  const start = Math.round(departSeconds);
  for (let now = start, left = usualSeconds; ; ) {
    const { factor, seconds } = paceAt(periods, now);
    if (!(left > seconds * factor)) return Math.round(now + left / factor - start);
    left -= seconds * factor;
    now += seconds;
  }
}

/** The mean factor over a shift, for a matrix, whose legs have no time of day yet. */
export function meanSpeedFactor(
  periods: readonly SpeedPeriod[],
  fromSeconds: number,
  toSeconds: number,
): number {
  const [start, end] = [Math.round(fromSeconds), Math.round(toSeconds)];
  if (end <= start) return paceAt(periods, start).factor;
  let driven = 0;
  for (let now = start; now < end; ) {
    const { factor, seconds } = paceAt(periods, now);
    driven += factor * Math.min(seconds, end - now);
    now += seconds;
  }
  return driven / (end - start);
}
