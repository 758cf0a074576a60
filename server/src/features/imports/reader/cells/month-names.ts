import { CATALOGUES } from '../catalogues';

/** Where two languages share a word, the first wins. */
const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'pl', 'sv', 'da', 'tr', 'id', 'ms', 'ru'];

let months: Map<string, number> | undefined;
let weekdays: Map<string, number> | undefined;

/** The month, from 1, that a word names. */
export function monthOf(word: string): number | undefined {
  months ??= listNames('month', 12, (index) => Date.UTC(2000, index))
    .set('sept', 9)
    .set('mrz', 3)
    .set('jänner', 1);
  return months.get(word);
}

export function isWeekday(word: string): boolean {
  weekdays ??= listNames('weekday', 7, (index) => Date.UTC(2000, 0, index + 1));
  return weekdays.has(word) || /^(tues|thur|thurs)$/.test(word);
}

/** "12-Sep" or "09. Dez": what a spreadsheet saves of 9-12. */
export function looksLikeDay(text: string): boolean {
  const word = text.length <= 7 && /^\d{1,2}(?:-|\. )(\p{Lu}\p{Ll}{2})$/u.exec(text)?.[1];
  return Boolean(word && monthOf(word.toLowerCase()));
}

function listNames(part: 'month' | 'weekday', count: number, dayOf: (index: number) => number) {
  const names = new Map<string, number>();
  for (const language of new Set([...LANGUAGES, ...Object.keys(CATALOGUES)])) {
    for (const width of ['long', 'short'] as const) {
      // Beside a day, some languages inflect the month.
      for (const day of part === 'month' ? [undefined, 'numeric' as const] : [undefined]) {
        const formatter = new Intl.DateTimeFormat(language, { [part]: width, day, timeZone: 'UTC' });
        for (let index = 0; index < count; index += 1) {
          const found = formatter.formatToParts(dayOf(index)).find(({ type }) => type === part);
          const name = found?.value.toLowerCase().replace('.', '') ?? '';
          if (!names.has(name)) names.set(name, index + 1);
        }
      }
    }
  }
  return names;
}
