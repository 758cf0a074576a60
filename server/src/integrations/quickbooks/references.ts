import type { ConnectionSettings } from '@kerbside/domain/connectors/connector';
import { z } from 'zod';
import { message } from '../../platform/messages';
import type { Bill, Session } from '../connectors/adapter';
import { ConnectorError } from '../connectors/connector-error';
import { callBooks, quoted, readCompany, selectFrom } from './call-books';

const MAX_NAME_LENGTH = 100;
/** A company in the United States has only these on a line, and any other code on the sale as a whole. */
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

async function findTaxCode(session: Session, name: string) {
  const value = await findId(session, 'TaxCode', 'Name', name);
  if (!value) throw new ConnectorError('refused', message('connectors.books.noTaxCode', { name }));
  return { value };
}

/** The fields for tax of a sale and of each of its lines, whose amounts are before tax. */
async function findTax(session: Session, name: string): Promise<{ ofSale?: object; ofLine?: object }> {
  if (AMERICAN_TAX_CODES.includes(name)) return { ofLine: { TaxCodeRef: { value: name } } };
  const isAmerican = /^USA?$/.test((await readCompany(session)).Country ?? '');
  if (!name) return isAmerican ? {} : { ofSale: { GlobalTaxCalculation: 'NotApplicable' } };
  const code = await findTaxCode(session, name);
  return isAmerican
    ? { ofSale: { TxnTaxDetail: { TxnTaxCodeRef: code } }, ofLine: { TaxCodeRef: { value: 'TAX' } } }
    : { ofSale: { GlobalTaxCalculation: 'TaxExcluded' }, ofLine: { TaxCodeRef: code } };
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
  const { ofSale, ofLine } = await findTax(session, tax_code);
  return { ofSale, SalesItemLineDetail: { ItemRef: { value: item }, ...ofLine } };
}
