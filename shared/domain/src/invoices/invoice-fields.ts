import { COLLECTION_FIELDS, checkCashFields } from '../cash/cash-fields';
import { checkFields } from '../fields/check-fields';
import type { Field, FieldValue } from '../fields/field';
import { PROBLEM_CODES, problemKey } from '../fields/field-problem';
import type { FieldValueOf } from '../jobs/field-value-of';
import { MAX_RECIPIENTS } from './invoice-limits';

type Fields = Record<string, Field>;

/** A table's checked values. Decimals are text. */
export type ValuesOf<Table extends Fields> = {
  -readonly [Name in keyof Table]:
    | (Table[Name] extends { choices: readonly (infer Choice)[] } ? Choice : FieldValueOf<Table[Name]>)
    | (Table[Name] extends { required: true } ? never : null);
};

/** One for each way of writing 1,234,567.89, for a client who reads amounts otherwise than the seller. */
export const AMOUNT_LOCALES = ['en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN'] as const;

const PARTY_FIELDS = {
  name: { type: 'text' },
  address: { type: 'long_text', limit: 500 },
  email: { type: 'emails' },
  tax_number: { type: 'identifier', limit: 60 },
} as const satisfies Fields;

const TAX_PERCENT = { type: 'decimal', limit: 100 } as const;
const TERMS_DAYS = { type: 'integer', limit: 365 } as const;
const PREFIX = { type: 'identifier', required: true, limit: 20 } as const;
const REASON = { type: 'text', required: true, limit: 500 } as const;

export const SELLER_FIELDS = {
  ...PARTY_FIELDS,
  payment_details: { type: 'long_text', limit: 1000 },
} as const satisfies Fields;

/** What is blank follows the group's name and the invoice settings. */
export const CLIENT_FIELDS = {
  ...PARTY_FIELDS,
  tax_percent: TAX_PERCENT,
  terms_days: TERMS_DAYS,
  locale: { type: 'choice', choices: AMOUNT_LOCALES },
} as const satisfies Fields;
export type ClientDetails = ValuesOf<typeof CLIENT_FIELDS>;

export const SETTINGS_FIELDS = {
  ...SELLER_FIELDS,
  tax_name: { type: 'text', required: true, limit: 30 },
  tax_percent: { ...TAX_PERCENT, required: true },
  terms_days: { ...TERMS_DAYS, required: true },
  prefix: PREFIX,
  credit_prefix: PREFIX,
  first_number: { type: 'integer', required: true, limit: 999_999_999 },
} as const satisfies Fields;
export type InvoiceSettings = ValuesOf<typeof SETTINGS_FIELDS>;

export const DRAFT_FIELDS = {
  name: { type: 'text', required: true },
  notes: { type: 'long_text', limit: 1000 },
} as const satisfies Fields;

export const SETTLEMENT_FIELDS = {
  paid_date: { type: 'date' },
  payment_reference: { type: 'text' },
} as const satisfies Fields;

export const VOIDING_FIELDS = { reason: REASON } as const satisfies Fields;

export const CREDIT_FIELDS = {
  amount: COLLECTION_FIELDS.amount,
  reason: REASON,
  frees_jobs: { type: 'boolean' },
} as const satisfies Fields;

export const SENDING_FIELDS = { email: { type: 'emails', required: true } } as const satisfies Fields;

/** Its message is the catalogue's `key`, filled with `params` and the field's `label`. */
type Problem = ReturnType<typeof checkCashFields>['problems'][number];

const labelKey = (name: string) => `pricing:invoices.fields.${name}`;

export const recipientsOf = (emails: string | null) => [...new Set(emails?.toLowerCase().split(';'))];

function crossCheck(values: Partial<Record<string, FieldValue>>, currency: string): Problem[] {
  const { amount, email, prefix, credit_prefix, first_number } = values;
  const rules: [field: string, isBroken: boolean, key: string][] = [
    ['email', recipientsOf(email ? String(email) : null).length > MAX_RECIPIENTS, 'tooManyRecipients'],
    // Otherwise "A1" and 10001 would be the same number as "A" and 110001.
    ['prefix', /\d$/.test(String(prefix)), 'prefixEndsInDigit'],
    ['credit_prefix', /\d$/.test(String(credit_prefix)), 'prefixEndsInDigit'],
    ['credit_prefix', Boolean(prefix) && prefix === credit_prefix, 'samePrefix'],
    ['first_number', first_number === 0, 'startsAtOne'],
  ];
  const broken = rules
    .filter(([, isBroken]) => isBroken)
    .map(([field, , key]) => ({
      field,
      code: 'invalid',
      key: `pricing:invoices.problems.${key}`,
      labelKey: labelKey(field),
      params: { limit: MAX_RECIPIENTS },
    }));
  return amount ? [...broken, ...checkCashFields(COLLECTION_FIELDS, { amount }, currency).problems] : broken;
}

/** Checks a whole record against one of these tables. The values are complete when there are no problems. */
export function checkInvoiceFields<Table extends Fields>(
  table: Table,
  input: Record<string, unknown>,
  currency: string,
): { values: ValuesOf<Table>; problems: Problem[] } {
  const whole = Object.fromEntries(Object.keys(table).map((name) => [name, input[name] ?? null]));
  const { values, problems } = checkFields<string>(table, whole, { isNew: true, labelKey });
  const worded = problems.map((problem) => ({
    ...problem,
    code: PROBLEM_CODES[problem.kind],
    key: problemKey(problem),
  }));
  return { values: values as ValuesOf<Table>, problems: [...worded, ...crossCheck(values, currency)] };
}
