import type { ConnectionSettings } from '@kerbside/domain/connectors/connector';
import { z } from 'zod';
import { message } from '../../platform/messages';
import type { Bill, Session } from '../connectors/adapter';
import { ConnectorError } from '../connectors/connector-error';
import { callBooks, quoted, selectFrom } from './call-books';

const MAX_NAME_LENGTH = 100;
/** A company in the United States has only these on a line, and works out the rate itself. */
const AMERICAN_TAX_CODES = ['TAX', 'NON'];

const rowSchema = z.object({ Id: z.string() });

async function findId(session: Session, entity: string, field: string, name: string) {
  return (await selectFrom(session, entity, rowSchema, `where ${field} = ${quoted(name)}`))[0]?.Id;
}

/** By name, adding one that the books lack. */
export async function findCustomer(session: Session, { name, email }: Bill['customer']): Promise<string> {
  // A colon would make it a sub-customer.
  const DisplayName = name
    .replace(/[:\s]+/g, ' ')
    .slice(0, MAX_NAME_LENGTH)
    .trim();
  const known = await findId(session, 'Customer', 'DisplayName', DisplayName);
  if (known) return known;
  const body = { DisplayName, ...(email && { PrimaryEmailAddr: { Address: email } }) };
  return (await callBooks(session, '/customer', z.object({ Customer: rowSchema }), { body })).Customer.Id;
}

/** What every line sells, and how it is taxed. Neither is added: their accounts are the bookkeeper's to choose. */
export async function findSale(
  session: Session,
  { item_name, tax_code }: ConnectionSettings,
  isTaxed: boolean,
) {
  if (isTaxed && !tax_code) throw new ConnectorError('refused', message('connectors.books.needsTaxCode'));
  const item = await findId(session, 'Item', 'Name', item_name);
  if (!item) throw new ConnectorError('refused', message('connectors.books.noItem', { name: item_name }));
  if (!tax_code) return { ItemRef: { value: item } };
  const code = AMERICAN_TAX_CODES.includes(tax_code)
    ? tax_code
    : await findId(session, 'TaxCode', 'Name', tax_code);
  if (!code) throw new ConnectorError('refused', message('connectors.books.noTaxCode', { name: tax_code }));
  return { ItemRef: { value: item }, TaxCodeRef: { value: code } };
}
