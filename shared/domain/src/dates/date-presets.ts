import { addDays } from './calendar-date';

export interface Dates {
  from: string;
  to: string;
}

/** Ending on that date, which is one of them. */
export const lastDays = (count: number, to: string): Dates => ({ from: addDays(to, 1 - count), to });

const monthUpTo = (to: string): Dates => ({ from: `${to.slice(0, 8)}01`, to });

/** Each with its key under `dates.presets`. Where two are the same dates, the first names them. */
export function datePresets(today: string): (Dates & { name: string; count?: number })[] {
  return [
    { name: 'today', ...lastDays(1, today) },
    { name: 'yesterday', ...lastDays(1, addDays(today, -1)) },
    ...[7, 14, 30].map((count) => ({ name: 'last', count, ...lastDays(count, today) })),
    { name: 'thisMonth', ...monthUpTo(today) },
    { name: 'lastMonth', ...monthUpTo(addDays(monthUpTo(today).from, -1)) },
  ];
}
