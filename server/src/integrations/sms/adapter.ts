import type {
  CredentialName,
  GenericRequest,
  SmsProviderName,
} from '@kerbside/domain/notifications/sms-providers';
import type { OutboundReply } from '../../platform/outbound/outbound';
import type { Submission } from '../../platform/outbound/submission';

export interface SmsAccount {
  provider: SmsProviderName;
  credentials: Partial<Record<CredentialName, string>>;
  region: string;
  dltEntity: string;
  generic: GenericRequest;
}

export interface Sms {
  /** Our own id of the message. */
  ref: string;
  /** With its plus sign. */
  to: string;
  /** Empty leaves it to the gateway. */
  from: string;
  text: string;
  /** Absent while the installation has no public address. */
  callbackUrl?: string;
  dltTemplate?: string;
}

export interface GatewayRequest {
  url: string;
  method?: 'GET' | 'POST';
  headers: Record<string, string>;
  body?: string;
}

export interface Callback {
  /** As the gateway called it. */
  url: string;
  headers: Record<string, string | string[] | undefined>;
  /** Of the body, where it is a form. */
  form: Record<string, string>;
  /** The query, under the form or the top level of the JSON. */
  fields: Record<string, unknown>;
  json: unknown;
}

export type Report =
  | {
      kind: 'receipt';
      id?: string;
      ref?: string;
      state: 'pending' | 'delivered' | 'failed';
      detail: string;
      hasOptedOut?: boolean;
    }
  | { kind: 'reply'; from: string; text: string };

export interface SmsAdapter {
  request(sms: Sms, account: SmsAccount): GatewayRequest;
  /** Undefined for a reply that is not of the gateway's shape. Throttling and 5xx are judged before it is asked. */
  read(reply: OutboundReply, sms: Sms, account: SmsAccount): Submission | undefined;
  reports(callback: Callback): Report[];
  /** For a gateway that signs its callbacks. */
  isSigned?(callback: Callback, account: SmsAccount): boolean;
}

type Fields = Record<string, string | number | undefined>;

const withoutBlanks = (fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value !== ''));

export const basicAuth = (user = '', password = '') =>
  `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;

export const formPost = (url: string, authorization: string, fields: Fields): GatewayRequest => ({
  url,
  headers: { authorization, 'content-type': 'application/x-www-form-urlencoded' },
  body: String(new URLSearchParams(withoutBlanks(fields) as Record<string, string>)),
});

export const jsonPost = (url: string, authorization: string, fields: Fields): GatewayRequest => ({
  url,
  headers: { authorization, 'content-type': 'application/json' },
  body: JSON.stringify(withoutBlanks(fields)),
});

/** The value at a dotted path, such as `messages.0.id`. */
export function valueAt(json: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((part, key) => (Object.hasOwn(Object(part), key) ? Object(part)[key] : undefined), json);
}

/** Empty for anything but a single value. */
export function textAt(json: unknown, path: string): string {
  const value = valueAt(json, path);
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '';
}

export const joined = (...parts: string[]) => parts.filter(Boolean).join(': ');

/** Whatever else a gateway calls a message is taken to mean that it is still on its way. */
export function stateOf(status: string, delivered: string[], failed: string[]) {
  const word = status.toLowerCase();
  if (delivered.includes(word)) return 'delivered';
  return failed.includes(word) ? 'failed' : 'pending';
}
