import Big from 'big.js';
import { checkFields } from '../fields/check-fields';
import type { Field } from '../fields/field';
import { PROBLEM_CODES, problemKey } from '../fields/field-problem';
import { minorDigits } from './money';

export const PAYMENT_METHODS = ['cash', 'card'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

/** A payment is taken at the door; a collection is cash that a driver hands in at the desk. */
export const CASH_ENTRY_KINDS = ['payment', 'collection'] as const;
export type CashEntryKind = (typeof CASH_ENTRY_KINDS)[number];

export const MAX_STATEMENT_DAYS = 366;
export const MAX_STATEMENT_JOBS = 5000;

export const COLLECTION_FIELDS = {
  amount: { type: 'money', required: true },
  notes: { type: 'text', limit: 1000 },
} as const satisfies Record<string, Field>;

export const PAYMENT_FIELDS = {
  ...COLLECTION_FIELDS,
  method: { type: 'choice', required: true, choices: PAYMENT_METHODS },
} as const satisfies Record<string, Field>;

export const VOID_FIELDS = {
  reason: { type: 'text', required: true, limit: 1000 },
} as const satisfies Record<string, Field>;

/** Its message is the catalogue's `key`, filled with `params` and the field's `label`. */
interface CashProblem {
  field: string;
  code: string;
  key: string;
  labelKey: string;
  params?: Record<string, string | number>;
}

const labelKey = (name: string) => `domain:cash.fields.${name}`;

/** Money that changes hands is more than nothing, and a whole number of the currency's minor unit. */
function amountProblems(amount: Big, currency: string): CashProblem[] {
  const field = { field: 'amount', labelKey: labelKey('amount') };
  const count = minorDigits(currency);
  if (!amount.eq(amount.round(count))) {
    const key = count === 0 ? 'domain:cash.notWhole' : 'domain:cash.tooPrecise';
    return [{ ...field, code: 'too_precise', key, params: { currency, count } }];
  }
  return amount.eq(0) ? [{ ...field, code: PROBLEM_CODES.out_of_range, key: 'domain:cash.nothing' }] : [];
}

/** Checks a payment, a collection or a void against its table of fields. */
export function checkCashFields<Name extends string>(
  fields: Record<Name, Field>,
  input: Record<string, unknown>,
  currency: string,
): { values: Partial<Record<string, string | null>>; problems: CashProblem[] } {
  const checked = checkFields(fields, input, { isNew: true, labelKey });
  const values = checked.values as Partial<Record<string, string | null>>;
  const problems = checked.problems.map((problem) => ({
    ...problem,
    code: PROBLEM_CODES[problem.kind],
    key:
      problem.field === 'reason' && problem.kind === 'blank' ? 'domain:cash.noReason' : problemKey(problem),
  }));
  return {
    values,
    problems: [...problems, ...(values.amount ? amountProblems(new Big(values.amount), currency) : [])],
  };
}
