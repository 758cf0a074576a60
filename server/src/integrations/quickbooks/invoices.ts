import { z } from 'zod';
import type { Adapter, Change, OrderStage, SourceOrder } from '../connectors/adapter';
import { callBooks, MissingObjectError, quoted, selectFrom } from './call-books';

const PAGE_SIZE = 100;
/** In the memo of all that we send, followed by its id here. It is never translated, as it must be found again. */
export const OWN_MARK = 'Kerbside reference';

const text = z.string().optional();
const changeSchema = z.object({
  Id: z.string(),
  SyncToken: z.string(),
  MetaData: z.object({ CreateTime: z.coerce.date() }),
});
const lineSchema = z.object({
  Description: text,
  SalesItemLineDetail: z
    .object({ ItemRef: z.object({ value: z.string(), name: text }).optional(), Qty: z.number().optional() })
    .optional(),
});
const invoiceSchema = changeSchema.extend({
  DocNumber: text,
  TotalAmt: z.number(),
  PrivateNote: text,
  ShipDate: text,
  ShipAddr: z.record(z.string(), text.catch(undefined)).optional(),
  ShipMethodRef: z.object({ name: text }).optional(),
  CustomerRef: z.object({ name: text }),
  CustomerMemo: z.object({ value: text }).optional(),
  BillEmail: z.object({ Address: text }).optional(),
  CustomField: z.array(z.object({ Name: text, StringValue: text })).default([]),
  Line: z.array(
    lineSchema.extend({ GroupLineDetail: z.object({ Line: z.array(lineSchema).default([]) }).optional() }),
  ),
});
type Invoice = z.infer<typeof invoiceSchema>;

const toChange = ({ Id, SyncToken, MetaData }: z.infer<typeof changeSchema>): Change => ({
  id: Id,
  version: SyncToken,
  placedAt: MetaData.CreateTime,
});

function stageOf({ PrivateNote = '', TotalAmt }: Invoice, hasAddress: boolean): OrderStage {
  if (PrivateNote.includes(OWN_MARK)) return 'ours';
  if (TotalAmt === 0 && PrivateNote.startsWith('Voided')) return 'voided';
  return hasAddress ? 'ready' : 'no_address';
}

function toOrder(invoice: Invoice): SourceOrder {
  const { ShipAddr: to = {}, CustomerRef: customer } = invoice;
  // An address that was typed into the form comes as bare lines, often under the customer's name.
  const lines = [to.Line1, to.Line2, to.Line3, to.Line4, to.Line5].filter(
    (line) => line?.trim() && line !== customer.name,
  );
  return {
    ...toChange(invoice),
    number: invoice.DocNumber || invoice.Id,
    stage: stageOf(invoice, lines.length > 0),
    recipient: { name: customer.name, email: invoice.BillEmail?.Address },
    address: {
      lines,
      city: to.City,
      state: to.CountrySubDivisionCode,
      postalCode: to.PostalCode,
      country: to.Country,
    },
    note: invoice.CustomerMemo?.value,
    items: invoice.Line.flatMap((line) => line.GroupLineDetail?.Line ?? [line]).flatMap(
      ({ Description, SalesItemLineDetail: sale }) =>
        sale?.ItemRef && sale.ItemRef.value !== 'SHIPPING_ITEM_ID'
          ? { sku: null, description: Description || sale.ItemRef.name, quantity: sale.Qty ?? 1 }
          : [],
    ),
    shippingMethod: invoice.ShipMethodRef?.name,
    date: invoice.ShipDate,
    attributes: invoice.CustomField.map(({ Name = '', StringValue = '' }) => [Name, StringValue]),
  };
}

export const readOrder: Adapter['readOrder'] = async (session, id) => {
  try {
    return toOrder(
      (await callBooks(session, `/invoice/${id}`, z.object({ Invoice: invoiceSchema }))).Invoice,
    );
  } catch (error) {
    if (error instanceof MissingObjectError) return null;
    throw error;
  }
};

/** By id, so that an edit during the listing moves no invoice to an earlier page. */
export const listChanges: Adapter['listChanges'] = async (session, since, page) => {
  const start = Number(page ?? 1);
  const changed = `MetaData.LastUpdatedTime >= ${quoted(`${since.toISOString().slice(0, 19)}Z`)}`;
  const clauses = `where ${changed} orderby Id startposition ${start} maxresults ${PAGE_SIZE}`;
  const rows = await selectFrom(session, 'Invoice', changeSchema, clauses);
  return { changes: rows.map(toChange), next: rows.length === PAGE_SIZE ? String(start + PAGE_SIZE) : null };
};
