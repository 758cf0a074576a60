import type { Field } from '@kerbside/domain/fields/field';
import { checkInvoiceFields, type ValuesOf } from '@kerbside/domain/invoices/invoice-fields';
import { refuseProblems } from '../../platform/errors';

/** A request's values for one of the domain's tables of fields, or a refusal that names each bad one. */
export function readFields<Table extends Record<string, Field>>(
  table: Table,
  input: Record<string, unknown>,
  { currency }: { currency: string },
): ValuesOf<Table> {
  const { values, problems } = checkInvoiceFields(table, input, currency);
  if (problems.length === 0) return values;
  throw refuseProblems(problems);
}
