import {
  CLIENT_FIELDS,
  type ClientDetails,
  type InvoiceSettings,
  SETTINGS_FIELDS,
} from '@kerbside/domain/invoices/invoice-fields';
import { invoiceTotals } from '@kerbside/domain/invoices/invoice-totals';
import { z } from 'zod';
import type { Actor, Organisation } from '../../platform/actor';
import { changesBetween, recordAudit } from '../../platform/audit/record-audit';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import { inputShape } from '../../platform/http/field-schemas';
import {
  defineSettings,
  readSettings,
  type SettingsDefinition,
  saveSettings,
} from '../../platform/settings/settings';
import { announceToMembers } from '../users/announce-to-members';
import { checkClient } from './invoice-access';
import { lockInvoices } from './lock-invoices';
import { readFields } from './read-fields';
import type { InvoiceRow } from './tables';

const NOBODY = { name: null, address: null, email: null, tax_number: null };
export const NO_DETAILS: ClientDetails = { ...NOBODY, tax_percent: null, terms_days: null, locale: null };

export const invoiceSettings = defineSettings<InvoiceSettings>({
  name: 'invoices',
  // The domain's table of fields judges each value.
  schema: z.object(inputShape(SETTINGS_FIELDS)) as SettingsDefinition<InvoiceSettings>['schema'],
  defaults: {
    ...NOBODY,
    payment_details: null,
    tax_name: 'Tax',
    tax_percent: '0',
    terms_days: 30,
    prefix: 'INV-',
    credit_prefix: 'CN-',
    first_number: 1,
  },
});

export async function readClient(tx: TenantTransaction, groupId: string) {
  const { name, details } = await tx.db
    .selectFrom('groups')
    .leftJoin('invoice_clients', 'invoice_clients.group_id', 'groups.id')
    .select(['name', 'details'])
    .where('id', '=', groupId)
    .executeTakeFirstOrThrow(notFound);
  return { groupName: name, details: details ?? NO_DETAILS };
}

type Draft = Pick<InvoiceRow, 'group_id' | 'client' | 'currency' | 'subtotal'>;

/** The columns of a draft that follow the settings and its client's details, until issuing freezes them. */
export async function termsOf(tx: TenantTransaction, organisation: Organisation, draft: Draft) {
  const settings = await readSettings(tx, invoiceSettings);
  const group = draft.group_id ? await readClient(tx, draft.group_id) : undefined;
  const client = group ? { ...group.details, name: group.details.name ?? group.groupName } : draft.client;
  const seller: InvoiceRow['seller'] = {
    name: settings.name ?? organisation.name,
    address: settings.address ?? organisation.address,
    email: settings.email,
    tax_number: settings.tax_number,
    payment_details: settings.payment_details,
  };
  const tax_percent = client.tax_percent ?? settings.tax_percent;
  return {
    seller: JSON.stringify(seller),
    client: JSON.stringify(client),
    tax_name: settings.tax_name,
    tax_percent,
    terms_days: client.terms_days ?? settings.terms_days,
    ...invoiceTotals(draft.subtotal, { tax_percent, currency: draft.currency }),
  };
}

async function restateDrafts(
  tx: TenantTransaction,
  organisation: Organisation,
  groupId?: string,
): Promise<void> {
  const all = tx.db
    .selectFrom('invoices')
    .select(['id', 'group_id', 'client', 'currency', 'subtotal'])
    .where('status', '=', 'draft');
  for (const draft of await (groupId ? all.where('group_id', '=', groupId) : all).execute()) {
    const terms = await termsOf(tx, organisation, draft);
    await tx.db.updateTable('invoices').set(terms).where('id', '=', draft.id).execute();
  }
  announceToMembers(tx, 'Invoice');
}

type Input = Record<string, unknown>;

export async function saveInvoiceSettings(tx: TenantTransaction, actor: Actor, change: Input) {
  await lockInvoices(tx);
  const wanted = { ...(await readSettings(tx, invoiceSettings)), ...change };
  const saved = await saveSettings(
    tx,
    actor,
    invoiceSettings,
    readFields(SETTINGS_FIELDS, wanted, actor.organisation),
  );
  await restateDrafts(tx, actor.organisation);
  return saved;
}

export async function saveClient(tx: TenantTransaction, actor: Actor, groupId: string, change: Input) {
  await checkClient(tx, actor, groupId);
  await lockInvoices(tx);
  const before = await readClient(tx, groupId);
  const after = readFields(CLIENT_FIELDS, { ...before.details, ...change }, actor.organisation);
  const changes = changesBetween(before.details, after);
  if (Object.keys(changes).length === 0) return after;

  const details = JSON.stringify(after);
  await tx.db
    .insertInto('invoice_clients')
    .values({ group_id: groupId, details })
    .onConflict((conflict) => conflict.columns(['organisation_id', 'group_id']).doUpdateSet({ details }))
    .execute();
  await recordAudit(tx, actor, { action: 'group.billing_changed', subject: before.groupName, changes });
  await restateDrafts(tx, actor.organisation, groupId);
  return after;
}
