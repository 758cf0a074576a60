import type { Field } from '@kerbside/domain/fields/field';
import type { FieldPath } from '@kerbside/domain/job-settings/field-settings';
import { ITEM_FIELD_NAMES, ITEM_FIELDS, itemFieldLabelKey } from '@kerbside/domain/jobs/item-fields';
import { JOB_FIELD_NAMES, JOB_FIELDS, jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import catalogue from '@kerbside/domain/locales/en.json';
import type { WeightUnit } from '@kerbside/domain/organisation/units';
import { type Cell, cellText } from './sheet';

/** Rows with content among which the header must be; titles and export details come before it. */
export const HEADER_SEARCH_ROWS = 50;
export const REQUIRED_RATING = 10;

/** The field that a column fills. */
export interface Target {
  name: string;
  isItem: boolean;
  field: Field;
  labelKey: string;
}

const JOB_TARGETS = JOB_FIELD_NAMES.map((name) => ({
  target: { name, isItem: false, field: JOB_FIELDS[name], labelKey: jobFieldLabelKey(name) } as Target,
  names: [name, catalogue.fields[name]],
}));
const ITEM_TARGETS = ITEM_FIELD_NAMES.map((name) => ({
  target: { name, isItem: true, field: ITEM_FIELDS[name], labelKey: itemFieldLabelKey(name) } as Target,
  names: [name, `item ${name}`, catalogue.itemFields[name]],
}));

/** Remarks in brackets that do not change what a column means. A unit of weight may. */
const HARMLESS_REMARK = /\((m3|min|mins|minutes|optional|required|[dmy./-]{8,10}|[$€£])\)/;

const WEIGHT_REMARKS: Record<WeightUnit, RegExp> = { kg: /\(kgs?\)/i, lb: /\(lbs?\)/i };

/** Where two columns fill one field, the lower rank wins. */
const RANKS = { own: 0, name: 1, alias: 2 };

interface Match {
  target: Target;
  rank: number;
}

const TARGETS = new Map<string, Match>();
for (const isAlias of [false, true]) {
  for (const { target, names } of [...JOB_TARGETS, ...ITEM_TARGETS]) {
    for (const key of (isAlias ? (target.field.aliases ?? []) : names).map(headerKey)) {
      if (!TARGETS.has(key)) TARGETS.set(key, { target, rank: isAlias ? RANKS.alias : RANKS.name });
    }
  }
}

/** Makes "D.O. No.", "do_number" and "DO #" the same. */
export function headerKey(header: string): string {
  return header
    .slice(0, 100)
    .normalize('NFKC')
    .toLowerCase()
    .replace(HARMLESS_REMARK, '')
    .replace(/number|#|\b(nr|num)\b/g, 'no')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export interface HeaderSettings {
  /** A group's import columns and the custom labels. They come before the standard names, and the first wins. */
  ownHeaders?: { header: string; field: FieldPath }[];
  /** A column in the other unit is not read. */
  weightUnit?: WeightUnit;
}

export type FindTarget = (header: string) => Match | undefined;

export function targetFinder({ ownHeaders = [], weightUnit = 'kg' }: HeaderSettings = {}): FindTarget {
  const keyOf = (header: string) => headerKey(header.replace(WEIGHT_REMARKS[weightUnit], ''));
  const own = new Map<string, Match>();
  for (const { header, field } of ownHeaders) {
    const { target } =
      [...JOB_TARGETS, ...ITEM_TARGETS].find(
        ({ target: { name, isItem } }) => field === (isItem ? `items.${name}` : name),
      ) ?? {};
    const key = keyOf(header);
    if (target && key && !own.has(key)) own.set(key, { target, rank: RANKS.own });
  }
  return (header) => {
    const key = keyOf(header);
    return own.get(key) ?? TARGETS.get(key);
  };
}

/** How much a row looks like the header. Export details above it can name fields too, but seldom the required ones. */
export function rateHeader(cells: Cell[], findTarget: FindTarget): number {
  const targets = new Set(cells.flatMap((cell) => findTarget(cellText(cell))?.target ?? []));
  return [...targets].reduce((rating, { field }) => rating + (field.required ? REQUIRED_RATING : 1), 0);
}
