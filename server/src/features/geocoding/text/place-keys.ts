import { ARTICLES, TITLES, TOWN_TITLES } from './vocabulary';
import { toKey, toTexts } from './words';

export function townKey(texts: string[]): string {
  const named = texts.filter((text) => !ARTICLES.has(text) && !TOWN_TITLES.has(text));
  return toKey(named.map((text) => TITLES.get(text) ?? text));
}

/** A town answers to its whole name, to each half of a bilingual one, and to "Frankfurt" for "Frankfurt am Main". */
export function townKeys(name: string): string[] {
  const halves = name.replace(/\(.*\)/, '').split(/\/|;| - /);
  const keys = [name, ...halves].map(toTexts).flatMap((texts) => {
    const link = texts.findIndex((text, index) => index > 0 && ARTICLES.has(text));
    return link > 0 ? [townKey(texts), townKey(texts.slice(0, link))] : [townKey(texts)];
  });
  return [...new Set(keys)].filter((key) => key.length > 1);
}

/** Without a country's prefix, or the leading zeros that spreadsheets lose: "FL-9490" is "9490". */
export const postcodeKey = (texts: string[]): string =>
  texts.join('').replace(/^\p{L}{0,3}0*(?=\d{3,}$)/u, '');
