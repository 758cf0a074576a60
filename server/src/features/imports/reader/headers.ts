import type { Field } from '@kerbside/domain/fields/field';
import { ITEM_FIELD_NAMES, ITEM_FIELDS, itemFieldLabelKey } from '@kerbside/domain/jobs/item-fields';
import { JOB_FIELD_NAMES, JOB_FIELDS, jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import catalogue from '@kerbside/domain/locales/en.json';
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

/** Remarks in brackets that do not change what a column means. "(lb)" would. */
const HARMLESS_REMARK = /\((kg|kgs|m3|min|mins|minutes|optional|required|[dmy./-]{8,10}|[$€£])\)/;

const TARGETS = new Map<string, { target: Target; isAlias: boolean }>();
for (const isAlias of [false, true]) {
  for (const { target, names } of [...JOB_TARGETS, ...ITEM_TARGETS]) {
    for (const key of (isAlias ? (target.field.aliases ?? []) : names).map(headerKey)) {
      if (!TARGETS.has(key)) TARGETS.set(key, { target, isAlias });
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

export function findTarget(header: string): { target: Target; isAlias: boolean } | undefined {
  return TARGETS.get(headerKey(header));
}

/** How much a row looks like the header. Export details above it can name fields too, but seldom the required ones. */
export function rateHeader(cells: Cell[]): number {
  const targets = new Set(cells.flatMap((cell) => findTarget(cellText(cell))?.target ?? []));
  return [...targets].reduce((rating, { field }) => rating + (field.required ? REQUIRED_RATING : 1), 0);
}
