import type { Field } from '@kerbside/domain/fields/field';
import type { WeightUnit } from '@kerbside/domain/organisation/units';
import { translationsOf } from './catalogues';
import { type Cell, cellText } from './sheet';

/** Rows with content among which the header must be; titles and export details come before it. */
export const HEADER_SEARCH_ROWS = 100;
export const REQUIRED_RATING = 10;
/** Two required fields, such as a D.O. number and an address. */
export const CONVINCING_RATING = 2 * REQUIRED_RATING;

/** A field that a column can fill. An item's name is `items.<name>`. */
export interface Target {
  name: string;
  field: Field;
  labelKey: string;
  /** Keys of the catalogue that name it besides its label. */
  otherLabelKeys?: string[];
}

/** Where two columns fill one field, the lower rank wins. */
export const RANKS = { chosen: 0, own: 1, name: 2, alias: 3 };

export interface Match {
  target: Target;
  rank: number;
}

export interface HeaderSettings {
  /** A group's import columns and the custom labels. They come before the standard names, and the first wins. */
  ownHeaders?: { header: string; field: string }[];
  /** A column in another unit is not read. */
  weightUnit?: WeightUnit;
}

export type FindTarget = (header: string) => Match | undefined;
/** How much a row looks like the header. */
export type RateHeader = (cells: Cell[]) => number;

/** Remarks in brackets that do not change which field a column fills. A unit of weight may. */
const HARMLESS_REMARK =
  /[([] ?(s|m3|min|mins|minutes|optional|required|mandatory|[dmy./-]{6,10}|hh:mm|[$€£]|eur|usd|gbp|chf) ?[)\]]/g;
const WEIGHT_REMARKS: Record<WeightUnit, RegExp> = {
  kg: /(?<![a-z])(in )?kgs?(?![a-z])/i,
  lb: /(?<![a-z])(in )?lbs?(?![a-z])/i,
};

/** Finding the header asks for the same few hundred keys under every separator. */
const knownKeys = new Map<string, string>();

/** Makes "D.O. No.", "do_number" and "DO #" the same, and "Téléphone" and "TELEPHONE". */
export function headerKey(header: string): string {
  const known = knownKeys.get(header);
  if (known !== undefined) return known;
  const key = header
    .slice(0, 100)
    .normalize('NFKD')
    .toLowerCase()
    .replace(HARMLESS_REMARK, '')
    .replace(/number|#|n°|(?<![a-z])(nr|num|nbr)(?![a-z])/g, 'no')
    .replace(/[^\p{L}\p{N}]/gu, '');
  if (knownKeys.size < 10_000) knownKeys.set(header, key);
  return key;
}

export function withoutWeightUnit(header: string, unit: WeightUnit = 'kg'): string {
  return header.replace(WEIGHT_REMARKS[unit], '');
}

/** Knows each target by its name, its aliases and its label in every language of the catalogues. */
export function targetFinder(
  targets: Target[],
  { ownHeaders = [], weightUnit }: HeaderSettings = {},
): FindTarget {
  const keyOf = (header: string) => headerKey(withoutWeightUnit(header, weightUnit));
  const matches = new Map<string, Match>();
  function learn(rank: number, headersOf: (target: Target) => readonly string[], among = targets): void {
    for (const target of among) {
      for (const key of headersOf(target).map(keyOf)) {
        if (key && !matches.has(key)) matches.set(key, { target, rank });
      }
    }
  }

  for (const { header, field } of ownHeaders) {
    const named = targets.filter(({ name }) => name === field);
    learn(RANKS.own, () => [header], named);
  }
  learn(RANKS.name, ({ name, labelKey }) => [
    name,
    name.replace('items.', 'item '),
    name.replace('items.', ''),
    ...translationsOf(labelKey).slice(0, 1),
  ]);
  learn(RANKS.alias, ({ field }) => field.aliases ?? []);
  learn(RANKS.name, ({ labelKey }) => translationsOf(labelKey));
  learn(RANKS.alias, ({ otherLabelKeys = [] }) => otherLabelKeys.flatMap(translationsOf));
  return (header) => matches.get(keyOf(header));
}

/** Export details above the header can name fields too, but seldom the required ones. */
export function rateHeader(cells: Cell[], find: (header: string) => Target | undefined): number {
  const targets = new Set(cells.flatMap((cell) => (cell && find(cellText(cell))) || []));
  return [...targets].reduce((rating, { field }) => rating + (field.required ? REQUIRED_RATING : 1), 0);
}
