import { CREDENTIAL_NAMES, CREDENTIAL_PLACEHOLDERS } from '@kerbside/domain/notifications/sms-providers';
import {
  basicAuth,
  type GatewayRequest,
  type Sms,
  type SmsAccount,
  type SmsAdapter,
  stateOf,
  textAt,
} from './adapter';

const PLACEHOLDER = /\{(\w+)\}/g;

/** `name=value` lines. The value may hold more equals signs. */
export function readFieldLines(lines: string): [name: string, value: string][] {
  return lines
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => {
      const [name = '', ...value] = line.split('=');
      return [value.length > 0 ? name.trim() : '', value.join('=').trim()];
    });
}

export const placeholdersIn = (text: string) => [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);

export function credentialPlaceholders(
  credentials: SmsAccount['credentials'],
): Partial<Record<string, string>> {
  const given = CREDENTIAL_NAMES.filter((name) => credentials[name] && CREDENTIAL_PLACEHOLDERS[name]);
  return Object.fromEntries(given.map((name) => [CREDENTIAL_PLACEHOLDERS[name], credentials[name]]));
}

/** In one pass, so that a placeholder in a customer's text stays text. */
const fill = (pattern: string, values: Record<string, string | undefined>) =>
  pattern.replace(PLACEHOLDER, (_whole, name: string) => textAt(values, name));

function authHeader({ credentials, generic: { auth, header } }: SmsAccount): Record<string, string> {
  const values = credentialPlaceholders(credentials);
  if (auth === 'basic')
    return { authorization: basicAuth(values.username ?? values.apiKey, values.password) };
  const [name = '', ...value] = header.split(':');
  return auth === 'header' ? { [name.trim().toLowerCase()]: fill(value.join(':').trim(), values) } : {};
}

function request({ to, text, from, ref, callbackUrl }: Sms, account: SmsAccount): GatewayRequest {
  const { url, format, fields, with_plus } = account.generic;
  const values = {
    ...credentialPlaceholders(account.credentials),
    to: with_plus ? to : to.slice(1),
    text,
    from,
    ref,
    callback: callbackUrl,
  };
  const pairs = readFieldLines(fields).map(([name, value]): [string, string] => [name, fill(value, values)]);
  const headers = authHeader(account);

  if (format === 'post_json')
    return {
      url,
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify(Object.fromEntries(pairs)),
    };
  const encoded = String(new URLSearchParams(pairs));
  if (format === 'post_form')
    return {
      url,
      headers: { ...headers, 'content-type': 'application/x-www-form-urlencoded' },
      body: encoded,
    };
  const target = new URL(url);
  // Not every gateway reads a plus sign in a query as a space.
  target.search = [target.search.slice(1), encoded.replaceAll('+', '%20')].filter(Boolean).join('&');
  return { url: target.href, method: format === 'get_query' ? 'GET' : 'POST', headers };
}

export const generic: SmsAdapter = {
  request,

  read(reply, _sms, { generic: { success_text, success_path, id_path } }) {
    if (reply.status >= 300) return undefined;
    const found = textAt(reply.json(), success_path);
    const isAtPath = success_text ? found === success_text : !['', 'false'].includes(found);
    if (success_path ? isAtPath : reply.text.includes(success_text))
      return { outcome: 'accepted', id: textAt(reply.json(), id_path) };
    return { outcome: 'refused', detail: `HTTP ${reply.status}: ${reply.text}` };
  },

  reports({ fields }) {
    const status = textAt(fields, 'status');
    if (!status) return [{ kind: 'reply', from: textAt(fields, 'from'), text: textAt(fields, 'text') }];
    const failed = ['failed', 'undelivered', 'undeliv', 'rejected', 'rejectd', 'expired'];
    const state = stateOf(status, ['delivered', 'delivrd'], failed);
    return [{ kind: 'receipt', id: textAt(fields, 'id'), ref: textAt(fields, 'ref'), state, detail: status }];
  },
};
