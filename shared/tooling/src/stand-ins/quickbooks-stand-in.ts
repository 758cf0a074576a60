import assert from 'node:assert/strict';
import {
  basic,
  createMishaps,
  createTokens,
  deliver,
  sign,
  startCheckingStandIn,
} from './connector-stand-in';
import type { ReceivedRequest, StandInReply } from './http-stand-in';

const APP = { id: 'stand-in-client', secret: 'stand-in-secret', verifier: 'stand-in-verifier' };
const ENTITIES = ['Invoice', 'CreditMemo', 'Payment', 'Customer', 'Item', 'TaxCode'] as const;
const SELECT =
  /^select \* from (\w+) where ([\w.]+) (=|>=) '((?:[^'\\]|\\.)*)'(?: orderby Id startposition (\d+) maxresults (\d+))?$/;

type Entity = (typeof ENTITIES)[number];
interface Row {
  Id: string;
  SyncToken: string;
  MetaData: { CreateTime: string; LastUpdatedTime: string };
  [field: string]: unknown;
}
interface Line {
  Amount: number;
  SalesItemLineDetail: { ItemRef: { value: string }; TaxCodeRef?: { value: string } };
}

const DELIVERY = {
  TotalAmt: 30,
  CustomerRef: { value: '1', name: 'Example Bakery' },
  ShipAddr: {
    Id: '7',
    Line1: 'Example Bakery',
    Line2: '1 Test Street',
    City: 'Testville',
    PostalCode: 'TE1 1ST',
  },
  Line: [
    { Description: 'Flour, 16 kg', SalesItemLineDetail: { ItemRef: { value: '9', name: 'Flour' }, Qty: 3 } },
    { SalesItemLineDetail: { ItemRef: { value: 'SHIPPING_ITEM_ID' } } },
    { DetailType: 'SubTotalLineDetail', Amount: 30 },
  ],
};

export const booksFault = (code: string, Detail: string, status = 200) => ({
  status,
  body: { Fault: { type: 'ValidationFault', Error: [{ Message: 'Fault', Detail, code }] } },
});

function createCompany(realmId: string, clock: () => Date) {
  const rows = Object.fromEntries(ENTITIES.map((entity) => [entity, new Map()])) as Record<
    Entity,
    Map<string, Row>
  >;
  let lastId = 1000;
  const company = {
    realmId,
    country: 'GB',
    rows,
    tokens: createTokens(),
    mishaps: createMishaps(),
    replies: new Map<string, StandInReply>(),
    all: (entity: Entity) => [...rows[entity].values()],

    /** Adds or edits a row, and tells nobody. */
    save(entity: Entity, fields: Record<string, unknown>, Id = String(++lastId)): Row {
      const [before, now] = [rows[entity].get(Id), clock().toISOString()];
      const MetaData = { CreateTime: before?.MetaData.CreateTime ?? now, LastUpdatedTime: now };
      const row = {
        ...before,
        Id,
        SyncToken: String(Number(before?.SyncToken ?? -1) + 1),
        MetaData,
        ...fields,
      };
      rows[entity].set(Id, row);
      return row;
    },
    addInvoice: (id: string, fields: object = {}) =>
      company.save('Invoice', { ...DELIVERY, DocNumber: `INV-${id}`, ...fields }, id),

    tell(productUrl: string, id: string, { isLegacy = false, verifier = APP.verifier } = {}) {
      const body = JSON.stringify(
        isLegacy
          ? { eventNotifications: [{ realmId, dataChangeEvent: { entities: [{ name: 'Invoice', id }] } }] }
          : [
              {
                specversion: '1.0',
                type: 'qbo.invoice.updated.v1',
                intuitentityid: id,
                intuitaccountid: realmId,
              },
            ],
      );
      const headers = {
        'content-type': 'application/cloudevents-batch+json',
        'intuit-signature': sign(verifier, body),
      };
      return deliver(productUrl, `${productUrl}/api/v2/callbacks/quickbooks/events`, headers, body);
    },
  };
  return company;
}
export type Company = ReturnType<typeof createCompany>;

function select(company: Company, query: string): StandInReply {
  const [, entity, field = '', operator, quoted = '', start = '1', size = '100'] =
    SELECT.exec(query) ?? assert.fail(query);
  const value = quoted.replace(/\\(.)/g, '$1');
  const found = company
    .all(entity as Entity)
    .filter((row) =>
      operator === '=' ? row[field] === value : new Date(row.MetaData.LastUpdatedTime) >= new Date(value),
    )
    .slice(Number(start) - 1, Number(start) - 1 + Number(size));
  return { body: { QueryResponse: found.length > 0 ? { [entity as Entity]: found } : {} } };
}

/** With what payments have left of it. Credits are not applied automatically here. */
function withBalance(company: Company, entity: Entity, row: Row) {
  const lines = company
    .all('Payment')
    .flatMap(({ Line }) => Line as { Amount: number; LinkedTxn: { TxnId: string }[] }[]);
  const left = lines
    .filter(({ LinkedTxn }) => LinkedTxn.some(({ TxnId }) => TxnId === row.Id))
    .reduce((sum, { Amount }) => sum - Amount, Number(row.TotalAmt));
  return { ...row, [entity === 'CreditMemo' ? 'RemainingCredit' : 'Balance']: Math.round(left * 100) / 100 };
}

function create(company: Company, entity: Entity, body: string): StandInReply {
  const fields = JSON.parse(body);
  if (entity === 'Customer') assert.doesNotMatch(fields.DisplayName, /:/);
  else assert(company.rows.Customer.has(fields.CustomerRef.value), 'No such customer');
  if (entity === 'Invoice' || entity === 'CreditMemo') {
    assert(fields.DocNumber.length <= 21);
    const isAmerican = company.country === 'US';
    assert.equal(fields.GlobalTaxCalculation === undefined, isAmerican, 'GlobalTaxCalculation');
    const gross = fields.Line.map(({ Amount, SalesItemLineDetail: { ItemRef, TaxCodeRef } }: Line) => {
      assert(company.rows.Item.has(ItemRef.value), 'No such item');
      if (isAmerican) assert.match(TaxCodeRef?.value ?? 'NON', /^(TAX|NON)$/);
      const code = TaxCodeRef?.value === 'TAX' ? fields.TxnTaxDetail?.TxnTaxCodeRef : TaxCodeRef;
      return Amount * (100 + Number(company.rows.TaxCode.get(code?.value)?.Percent ?? 0));
    });
    fields.TotalAmt = Math.round(gross.reduce((sum: number, cents: number) => sum + cents, 0)) / 100;
    // QuickBooks copies it from the customer.
    fields.ShipAddr = DELIVERY.ShipAddr;
  }
  return { body: { [entity]: company.save(entity, fields) } };
}

function undo(company: Company, entity: Entity, operation: string, body: string): StandInReply {
  const { Id, SyncToken } = JSON.parse(body);
  if (company.rows[entity].get(Id)?.SyncToken !== SyncToken) return booksFault('5010', 'Stale object');
  if (operation === 'delete') company.rows[entity].delete(Id);
  else
    company.save(
      entity,
      { TotalAmt: 0, PrivateNote: `Voided - ${company.rows[entity].get(Id)?.PrivateNote}` },
      Id,
    );
  return { body: { [entity]: { Id } } };
}

function answerCompany(company: Company, { method, url, headers, body }: ReceivedRequest): StandInReply {
  const [resource, id = ''] = url.pathname.split('/').slice(4);
  const query = url.searchParams;
  if (!company.tokens.access || headers.authorization !== `Bearer ${company.tokens.access}`)
    return { status: 401, body: { fault: { error: [{ code: '3200' }] } } };
  assert.equal(query.get('minorversion'), '75');
  assert.equal(headers.accept, 'application/json');
  if (resource === 'companyinfo')
    return { body: { CompanyInfo: { CompanyName: 'Example Wholesale', Country: company.country } } };
  if (resource === 'query') return select(company, query.get('query') ?? '');

  const entity = ENTITIES.find((name) => name.toLowerCase() === resource) ?? assert.fail('No such entity');
  const row = company.rows[entity].get(id);
  if (method === 'GET')
    return row
      ? { body: { [entity]: withBalance(company, entity, row) } }
      : booksFault('610', 'Object Not Found', 400);
  const [operation, requestId] = [query.get('operation'), query.get('requestid')];
  if (operation) return undo(company, entity, operation, body);
  if (!requestId) return entity === 'Customer' ? create(company, entity, body) : assert.fail('No request id');
  assert(requestId.length <= 50);
  const reply = company.replies.get(requestId) ?? create(company, entity, body);
  company.replies.set(requestId, reply);
  return reply;
}

/** Plays Intuit. The user who is asked for consent agrees at once, for the company that was added last. */
export async function startQuickBooksStandIn(clock = () => new Date()) {
  const companies: Company[] = [];
  let returnUrl = '';

  function answer(request: ReceivedRequest): StandInReply {
    const { url, headers, body } = request;
    const company = companies.find(({ realmId }) => url.pathname.startsWith(`/v3/company/${realmId}/`));
    if (company) return company.mishaps.answer(request, () => answerCompany(company, request));

    if (url.pathname === '/connect/oauth2') {
      const { state = '', redirect_uri = '', ...asked } = Object.fromEntries(url.searchParams);
      assert.deepEqual(asked, {
        client_id: APP.id,
        response_type: 'code',
        scope: 'com.intuit.quickbooks.accounting',
      });
      const { tokens, realmId } = companies.at(-1) ?? assert.fail('No company');
      returnUrl = redirect_uri;
      return {
        status: 302,
        headers: {
          location: `${returnUrl}?${new URLSearchParams({ code: tokens.newCode(), state, realmId })}`,
        },
      };
    }
    assert.equal(headers.authorization, basic(APP.id, APP.secret));
    if (url.pathname === '/v2/oauth2/tokens/revoke') {
      const holder = companies.find(({ tokens }) => tokens.refresh === JSON.parse(body).token);
      holder?.tokens.revoke();
      return { status: holder ? 200 : 400 };
    }
    assert.equal(url.pathname, '/oauth2/v1/tokens/bearer');
    const form = Object.fromEntries(new URLSearchParams(body));
    assert.equal(form.grant_type, form.code ? 'authorization_code' : 'refresh_token');
    if (form.code) assert.equal(form.redirect_uri, returnUrl);
    const [granted] = companies.flatMap(({ tokens }) => tokens.grant(form) ?? []);
    return granted ? { body: granted } : { status: 400, body: { error: 'invalid_grant' } };
  }

  const standIn = await startCheckingStandIn(answer);
  return {
    ...standIn,
    settings: {
      QUICKBOOKS_URL: standIn.url,
      QUICKBOOKS_CLIENT_ID: APP.id,
      QUICKBOOKS_CLIENT_SECRET: APP.secret,
      QUICKBOOKS_VERIFIER_TOKEN: APP.verifier,
    },
    addCompany(): Company {
      // Beyond what a JSON number holds, as real ones are.
      const company = createCompany(`93414529999${100_001 + companies.length}`, clock);
      companies.push(company);
      return company;
    },
  };
}
