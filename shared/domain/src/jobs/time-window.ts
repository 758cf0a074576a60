import { readTime } from '../dates/time-of-day';

export interface TimeWindow {
  from: string | null;
  to: string | null;
}

const RANGE =
  /^(?:(?:from|between|von|de|van) )?(.+?) ?(?:[\p{Pd}−~〜]|\.\.|\b(?:to|and|till?|until|bis|tot)\b| [àa] |\/(?= ?\d+:)) ?(.+)$/u;
const ONLY_END = /^(?:(?:before|by|until|till?|bis|vor|avant) |<=? ?|pre[ -]?)(.+)$/;
const ONLY_START = /^(?:(?:after|from|ab|nach|après) |>=? ?)(.+)$/;
const HOUR_WORDS = / ?(?:hrs?|hours|uhr|uur|o'clock)\b\.?/g;
/** "2-4" and "before 3" almost never mean the small hours, but do not say so. */
const UNCLEAR_HOUR = /^[1-6]$/;

/** Reads "09:00-12:00", "9am to 1pm" or "before 14:00". Text with no clear times, such as "Morning", gives null. */
export function readTimeWindow(text: string): TimeWindow | null {
  if (!text) return null;
  const words = text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(HOUR_WORDS, '')
    .replace(/(?:12 ?)?\b(?:noon|midday)\b/g, '12pm')
    .replace(/(?:12 ?)?\bmidnight$/, '24:00');
  const [, start, end] = RANGE.exec(words) ?? [];
  if (start && end && start !== 'pre') return readRange(start, end);

  const [from = null, to = null] = [ONLY_START, ONLY_END].map((pattern) => {
    const time = pattern.exec(words)?.[1] ?? '';
    return UNCLEAR_HOUR.test(time) ? null : readTime(time);
  });
  return from || to ? { from, to } : null;
}

function readRange(start: string, end: string): TimeWindow | null {
  const to = readTime(end);
  const from = readTime(start);
  if (!from || !to || (UNCLEAR_HOUR.test(end) && from <= to)) return null;
  // No window runs overnight, so "9-5" can only end in the afternoon.
  if (UNCLEAR_HOUR.test(end) && from >= '07:00') return { from, to: readTime(`${end}pm`) };
  // In "2-4pm" the start borrows the end's "pm"; in "9-1pm" it cannot.
  const afternoon = /p\.?m\.?$/.test(end) ? readTime(`${start}pm`) : null;
  return { from: afternoon && afternoon <= to ? afternoon : from, to };
}
