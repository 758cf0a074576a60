import type { Field, FieldType } from '../fields/field';
import { type FieldPath, SETTABLE_ITEM_FIELDS } from '../job-settings/field-settings';
import { JOB_FIELD_NAMES } from '../jobs/job-fields';

/** Two columns that together give the time window. */
const WINDOW_ENDS = ['window_from', 'window_to'] as const;

/** What a file's column can be read as. */
export type ImportField = FieldPath | (typeof WINDOW_ENDS)[number];
export const IMPORT_FIELDS: ImportField[] = [...JOB_FIELD_NAMES, ...WINDOW_ENDS, ...SETTABLE_ITEM_FIELDS];

const JOINABLE: FieldType[] = ['text', 'long_text', 'list', 'phones', 'emails'];

/** Whether several columns may fill this field together, as a street and a house number fill an address. */
export function isJoinable({ type }: Field): boolean {
  return JOINABLE.includes(type);
}

/** What decided how a file's columns were read. */
export const LAYOUTS = ['standard', 'shopify', 'woocommerce', 'saved', 'chosen'] as const;

export const DECIMAL_MARKS = ['.', ','] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** Those that can be chosen for a text file. Their scripts are named in the catalogue. */
export const ENCODINGS = [
  'utf-8',
  'utf-16',
  'windows-1252',
  'macintosh',
  'cp850',
  'windows-1250',
  'windows-1257',
  'windows-1254',
  'windows-1258',
  'windows-1251',
  'koi8-r',
  'windows-1253',
  'windows-1255',
  'windows-1256',
  'windows-874',
  'shift_jis',
  'gb18030',
  'big5',
  'euc-kr',
] as const;
export type Encoding = (typeof ENCODINGS)[number];
