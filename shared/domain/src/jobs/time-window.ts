import { readTime } from '../dates/time-of-day';

export interface TimeWindow {
  from: string | null;
  to: string | null;
}

const RANGE = /^(?:from |between )?(.+?) ?(?:-|–|—|\bto\b|\band\b) ?(.+)$/;
const ONLY_END = /^(?:before|by|until) (.+)$/;
const ONLY_START = /^(?:after|from) (.+)$/;

/** Reads "09:00-12:00", "9am to 1pm" or "before 14:00". Text that names no times, such as "Morning", gives null. */
export function readTimeWindow(text: string): TimeWindow | null {
  const words = text.trim().toLowerCase().replace(/\s+/g, ' ');
  const [, start, end] = RANGE.exec(words) ?? [];
  if (start && end) return readRange(start, end);

  const from = readTime(ONLY_START.exec(words)?.[1] ?? '');
  const to = readTime(ONLY_END.exec(words)?.[1] ?? '');
  return from || to ? { from, to } : null;
}

function readRange(start: string, end: string): TimeWindow | null {
  const to = readTime(end);
  const from = readTime(start);
  if (!from || !to) return null;
  // In "2-4pm" the start borrows the end's "pm"; in "9-1pm" it cannot.
  const afternoon = /p\.?m\.?$/.test(end) ? readTime(`${start}pm`) : null;
  return { from: afternoon && afternoon <= to ? afternoon : from, to };
}
