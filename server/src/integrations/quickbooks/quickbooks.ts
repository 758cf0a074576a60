import { message } from '../../platform/messages';
import type { Adapter } from '../connectors/adapter';
import { ConnectorError } from '../connectors/connector-error';
import { answered, exchange } from '../connectors/exchange';
import { readGrant } from '../connectors/tokens';
import { booksApp, readCompany, requestTokens } from './call-books';
import { listChanges, readOrder } from './invoices';
import { isCompanyId } from './read-events';
import { sendBill } from './send-bill';

export const quickbooks: Adapter = {
  isSetUp: ({ quickbooks: app, offline }) => app !== null && (!offline || Boolean(app.url)),
  needsKeys: false,
  // Intuit meters reads, and retries its events for days.
  catchUpMinutes: 6 * 60,
  listChanges,
  readOrder,
  sendBill,

  /** The user chooses the company at Intuit. */
  readAccount: () => '',

  oauth: {
    consentUrl(config, _given, { state, returnUrl }) {
      const { consentUrl, clientId } = booksApp(config);
      const scope = 'com.intuit.quickbooks.accounting';
      const query = { client_id: clientId, response_type: 'code', scope, redirect_uri: returnUrl, state };
      return `${consentUrl}?${new URLSearchParams(query)}`;
    },
    async finish(surroundings, _given, { query, returnUrl }) {
      const account = query.get('realmId') ?? '';
      if (!isCompanyId(account)) throw new ConnectorError('refused', message('connectors.noCompany'));
      const grant = {
        grant_type: 'authorization_code',
        code: query.get('code') ?? '',
        redirect_uri: returnUrl,
      };
      return { account, secrets: readGrant(surroundings, await requestTokens(surroundings, grant)) };
    },
  },

  /** Also proves that the tokens are for the company that the browser named. */
  readName: async (session) => (await readCompany(session)).CompanyName,

  /** The operator sets one for the whole app, at Intuit. */
  keepWebhooks: async ({ config }) => Boolean(booksApp(config).verifierToken),

  async disconnect({ config, outbound, secrets }) {
    const { revokeUrl, authorization } = booksApp(config);
    const { status } = await exchange(outbound, revokeUrl, {
      method: 'POST',
      headers: { authorization, accept: 'application/json', 'content-type': 'application/json' },
      body: JSON.stringify({ token: secrets.refresh_token }),
    });
    if (status !== 200) throw answered('refused', `HTTP ${status}`);
  },
};
