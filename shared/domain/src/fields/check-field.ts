import Big from 'big.js';
import { isCalendarDate } from '../dates/calendar-date';
import { readTime } from '../dates/time-of-day';
import { readTimeWindow } from '../jobs/time-window';
import { type Field, type FieldType, type FieldValue, fieldLimit, isNumeric } from './field';
import type { FieldProblem } from './field-problem';
import { splitList } from './list-text';

export type CheckedField = { value: FieldValue; problem?: never } | { value?: never; problem: FieldProblem };

const MAX_LIST_ENTRIES = 100;
const MAX_QUOTED_CHARACTERS = 40;
const DECIMAL_PLACES: Partial<Record<FieldType, number>> = { latitude: 7, longitude: 7 };
const NUMBER = /^[+-]?(\d{1,30}(\.\d{0,30})?|\.\d{1,30})(e[+-]?\d{1,2})?$/i;
/** Zapier sends a date as an instant in the user's own zone. */
const TIME_AFTER_DATE = /T\d\d:\d\d[\d:.]*(Z|[+-]\d\d:?\d\d)?$/;
const PHONE = /^\+?(?:[ ()./-]*\d){5,17}[ ()]*$/;
const BOOLEANS = new Map([
  ...['true', 'yes', 'y', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0'].map((word) => [word, false] as const),
]);

export function isEmail(text: string): boolean {
  return text.length <= 254 && /^[^\s@<>,;]+@[^\s@<>,;.]+(\.[^\s@<>,;.]+)+$/.test(text);
}

/** The one rule for a field's value, wherever it comes from. Blank is null. */
export function checkField(field: Field, input: unknown): CheckedField {
  if (field.type === 'list' && Array.isArray(input)) return checkList(field, input);
  if (typeof input === 'object' && input !== null) return refuse('not_text');
  // PostgreSQL stores neither a NUL nor half of a surrogate pair.
  const text = String(input ?? '')
    .replaceAll('\0', '')
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .trim();
  if (text === '') return field.required ? refuse('blank') : { value: null };
  if (isNumeric(field)) return checkNumber(field, text);
  // Parsing the JSON has already rounded a number this long.
  if (Number.isInteger(input) && !Number.isSafeInteger(input)) return refuse('lost_digits');
  if (field.type === 'list') return checkList(field, splitList(text));
  if (text.length > fieldLimit(field)) return refuse('too_long', { limit: fieldLimit(field) });
  return checkText(field, text);
}

function checkText(field: Field, text: string): CheckedField {
  const orRefuse = (value: FieldValue | undefined, kind: FieldProblem['kind']): CheckedField =>
    value === null || value === undefined ? refuse(kind, quoted(text)) : { value };

  switch (field.type) {
    case 'choice': {
      const choices = field.choices ?? [];
      const value = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
      return value ? { value } : refuse('not_a_choice', { ...quoted(text), choices: choices.join(', ') });
    }
    case 'boolean':
      return orRefuse(BOOLEANS.get(text.toLowerCase()), 'not_a_boolean');
    case 'date': {
      const date = text.replace(TIME_AFTER_DATE, '');
      return orRefuse(isCalendarDate(date) ? date : null, 'not_a_date');
    }
    case 'time':
      return orRefuse(readTime(text), 'not_a_time');
    case 'url':
      return orRefuse(/^https?:\/\/[^\s/]\S*$/i.test(text) ? text : null, 'not_a_url');
    case 'emails':
      return checkEach(text, isEmail, 'not_an_email');
    case 'phones':
      return checkEach(text, (phone) => PHONE.test(phone), 'not_a_phone');
    case 'time_window': {
      const { from, to } = readTimeWindow(text) ?? {};
      return orRefuse(from && to && to < from ? null : text, 'window_reversed');
    }
    default:
      return { value: text };
  }
}

function checkNumber(field: Field, text: string): CheckedField {
  if (!NUMBER.test(text)) return refuse('not_a_number', quoted(text));
  const number = new Big(text.replace(/^\+/, ''));
  const max = fieldLimit(field);
  const min = field.type === 'latitude' || field.type === 'longitude' ? -max : 0;
  if (number.lt(min) || number.gt(max)) return refuse('out_of_range', { ...quoted(text), min, max });
  if (field.type !== 'integer') return { value: number.round(DECIMAL_PLACES[field.type] ?? 4).toFixed() };
  return number.eq(number.round()) ? { value: number.toNumber() } : refuse('not_an_integer', quoted(text));
}

function checkEach(
  text: string,
  isValid: (part: string) => boolean,
  kind: FieldProblem['kind'],
): CheckedField {
  const parts = text
    .split(/[;,]/)
    .map((part) => part.trim())
    .filter(Boolean);
  const invalid = parts.find((part) => !isValid(part));
  return invalid ? refuse(kind, quoted(invalid)) : { value: parts.join(';') || null };
}

function checkList(field: Field, entries: unknown[]): CheckedField {
  if (entries.length > MAX_LIST_ENTRIES) return refuse('too_many', { limit: MAX_LIST_ENTRIES });
  const values = new Set<string>();
  for (const entry of entries) {
    const checked = checkField({ type: 'text', limit: fieldLimit(field) }, entry);
    if (checked.problem) return checked;
    if (checked.value) values.add(String(checked.value));
  }
  return { value: values.size > 0 ? [...values] : null };
}

function quoted(text: string): { value: string } {
  const characters = [...text.slice(0, 2 * MAX_QUOTED_CHARACTERS + 2)];
  const isCut = characters.length > MAX_QUOTED_CHARACTERS;
  return { value: characters.slice(0, MAX_QUOTED_CHARACTERS).join('') + (isCut ? '…' : '') };
}

function refuse(kind: FieldProblem['kind'], params?: FieldProblem['params']): CheckedField {
  return { problem: { kind, params } };
}
