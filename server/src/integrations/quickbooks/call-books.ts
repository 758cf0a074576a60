import { z } from 'zod';
import type { Config } from '../../config';
import { message } from '../../platform/messages';
import type { Session, Surroundings } from '../connectors/adapter';
import { ConnectorError } from '../connectors/connector-error';
import { answered, basicAuth, exchange, expectShape } from '../connectors/exchange';
import { withAccessToken } from '../connectors/tokens';

const MINOR_VERSION = '75';
const NOT_FOUND = '610';
/** Not authorised, and a subscription that has ended. */
const ABOUT_THE_COMPANY = ['120', '6190'];

const faultSchema = z.object({
  Fault: z.object({
    type: z.string().optional(),
    Error: z.array(
      z.object({ Message: z.string(), Detail: z.string().optional(), code: z.string().optional() }),
    ),
  }),
});

export class MissingObjectError extends ConnectorError {}

export function booksApp({ quickbooks }: Config) {
  if (!quickbooks) throw new ConnectorError('unavailable', message('connectors.unavailable.not_set_up'));
  const at = (host: string, path: string) => (quickbooks.url ?? `https://${host}.intuit.com`) + path;
  return {
    ...quickbooks,
    authorization: basicAuth(quickbooks.clientId, quickbooks.clientSecret),
    consentUrl: at('appcenter', '/connect/oauth2'),
    tokenUrl: at('oauth.platform', '/oauth2/v1/tokens/bearer'),
    revokeUrl: at('developer.api', '/v2/oauth2/tokens/revoke'),
    apiUrl: at(quickbooks.isSandbox ? 'sandbox-quickbooks.api' : 'quickbooks.api', '/v3/company'),
  };
}

export function requestTokens({ config, outbound }: Surroundings, grant: Record<string, string>) {
  const { tokenUrl, authorization } = booksApp(config);
  return exchange(outbound, tokenUrl, {
    method: 'POST',
    headers: {
      authorization,
      accept: 'application/json',
      'content-type': 'application/x-www-form-urlencoded',
    },
    body: `${new URLSearchParams(grant)}`,
  });
}

/** A call with a body is a POST. */
export async function callBooks<Shape>(
  session: Session,
  path: string,
  schema: z.ZodType<Shape>,
  { query, body }: { query?: Record<string, string>; body?: object } = {},
): Promise<Shape> {
  const search = new URLSearchParams({ ...query, minorversion: MINOR_VERSION });
  const reply = await withAccessToken(
    session,
    (refresh_token) => requestTokens(session, { grant_type: 'refresh_token', refresh_token }),
    (token) =>
      exchange(session.outbound, `${booksApp(session.config).apiUrl}/${session.account}${path}?${search}`, {
        method: body ? 'POST' : 'GET',
        headers: {
          authorization: `Bearer ${token}`,
          accept: 'application/json',
          ...(body && { 'content-type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
      }),
  );

  // A fault may come with any status, 200 too.
  const fault = faultSchema.safeParse(reply.json()).data?.Fault;
  const [error] = fault?.Error ?? [];
  if (!error && reply.status === 200) return expectShape(schema, reply.json());
  if (!error) throw answered('unavailable', `HTTP ${reply.status}`);
  const detail = error.Detail ?? error.Message;
  if (error.code === NOT_FOUND)
    throw new MissingObjectError('refused', message('connectors.answered', { detail }));
  const isGeneral = fault?.type === 'SystemFault' || ABOUT_THE_COMPANY.includes(error.code ?? '');
  throw answered(isGeneral ? 'unavailable' : 'refused', detail);
}

export async function readCompany(session: Session) {
  const schema = z.object({
    CompanyInfo: z.object({ CompanyName: z.string(), Country: z.string().optional() }),
  });
  return (await callBooks(session, `/companyinfo/${session.account}`, schema)).CompanyInfo;
}

export const quoted = (text: string) => `'${text.replace(/['\\]/g, '\\$&')}'`;

export async function selectFrom<Row>(
  session: Session,
  entity: string,
  row: z.ZodType<Row>,
  clauses: string,
): Promise<Row[]> {
  const schema = z.object({ QueryResponse: z.object({ [entity]: z.array(row).default([]) }) });
  const query = `select * from ${entity} ${clauses}`;
  return (await callBooks(session, '/query', schema, { query: { query } })).QueryResponse[entity] ?? [];
}
