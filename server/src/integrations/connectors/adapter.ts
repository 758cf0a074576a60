import type { IncomingHttpHeaders } from 'node:http';
import type { ConnectionSettings } from '@kerbside/domain/connectors/connector';
import type { Config } from '../../config';
import type { Services } from '../../platform/services';

export type Surroundings = Pick<Services, 'config' | 'outbound' | 'clock'>;
export type Secrets = Partial<Record<string, string>>;

/** What a user typed, or an earlier connection held. */
export interface Credentials {
  account: string;
  secrets: Secrets;
}

export interface Session extends Surroundings, Credentials {
  /** Stores rotated tokens, which must happen before they are used. */
  saveSecrets(secrets: Secrets): Promise<void>;
}

/** Where one connection's events are to be sent, and what a service that lets us choose should sign them with. */
export interface Webhook {
  url: string;
  secret: string;
}

export type OrderStage =
  | 'ready'
  | 'unpaid'
  | 'held'
  | 'cancelled'
  | 'fulfilled'
  | 'voided'
  /** An invoice that is for no delivery, as most are. */
  | 'no_address'
  /** A status of the shop's own making. */
  | 'unknown'
  /** Downloads, services and what the customer collects. */
  | 'nothing_to_deliver'
  /** An invoice that came from us. */
  | 'ours';

export interface Change {
  id: string;
  /** Differs after every edit. */
  version: string;
  placedAt: Date;
}

type Text = string | null | undefined;

export interface SourceOrder extends Change {
  number: string;
  stage: OrderStage;
  recipient: { name: Text; company?: Text; phone?: Text; email: Text };
  address: { lines: Text[]; city: Text; state: Text; postalCode: Text; country: Text } | null;
  place?: { lat: number; lng: number };
  note: Text;
  items: { sku: Text; description: Text; quantity: number }[];
  grams?: number;
  cashOnDelivery?: { amount: string; currency: string };
  shippingMethod: Text;
  /** YYYY-MM-DD, where the service has a field for it. */
  date?: Text;
  /** The shop's own fields, by name. */
  attributes: [string, string][];
}

export const PROGRESS_STEPS = ['on_its_way', 'delivered', 'partly_delivered', 'attempted'] as const;

export interface Progress {
  step: (typeof PROGRESS_STEPS)[number];
  attempt: number;
  carrier: string;
  trackingNumber: string;
  trackingLink: string;
  notifiesCustomer: boolean;
}

/** An invoice of ours, as it stands now. Amounts are decimal text. */
export interface Bill {
  id: string;
  number: string;
  date: string;
  dueDate: string | null;
  customer: { name: string; email: string | null };
  currency: string;
  /** Before tax. */
  lines: { description: string; amount: string }[];
  tax: string;
  total: string;
  isVoid: boolean;
  creditNotes: { id: string; number: string; date: string; reason: string; subtotal: string }[];
  payment: { date: string; amount: string; reference: string | null } | null;
}

/** What a service has been told of one record. */
export type Written = Partial<Record<string, string>>;

export interface Ledger {
  settings: ConnectionSettings;
  written: Written;
  /** Adds to `written` for good, after each step that the service has taken. */
  remember(step: Written): Promise<void>;
}

export interface Delivery {
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface Adapter {
  /** Whether the operator has set what it needs. */
  isSetUp(config: Config): boolean;
  /** Whether a user gives a `client_id` and a `client_secret`. */
  needsKeys: boolean;
  /** An account as it is stored, from what a user typed. Throws the field's error. */
  readAccount(typed: string, config: Config): string;
  oauth?: {
    consentUrl(config: Config, given: Credentials, round: { state: string; returnUrl: string }): string;
    /** Trades the query that the browser came back with. */
    finish(
      surroundings: Surroundings,
      given: Credentials,
      round: { query: URLSearchParams; returnUrl: string },
    ): Promise<Credentials>;
  };
  /** Proves the credentials, and answers the account's name. */
  readName(session: Session): Promise<string>;
  /** Makes whichever webhooks are missing, and answers whether events will come. */
  keepWebhooks(session: Session, webhook: Webhook): Promise<boolean>;
  /** Null for a wrong signature. `isEnding` means that the service says our access has ended. */
  readEvent?(
    delivery: Delivery,
    secrets: Secrets,
    webhook: Webhook,
  ): { ids: string[]; isEnding?: boolean } | null;
  /** Between catch-ups, while events come. */
  catchUpMinutes: number;
  listChanges(
    session: Session,
    since: Date,
    page: string | null,
  ): Promise<{ changes: Change[]; next: string | null }>;
  /** Null when it has been deleted. */
  readOrder(session: Session, id: string): Promise<SourceOrder | null>;
  /** Safe to run again. */
  report?(session: Session, id: string, progress: Progress): Promise<void>;
  /** Safe to run again. */
  sendBill?(session: Session, bill: Bill, ledger: Ledger): Promise<void>;
  disconnect(session: Session, webhook: Webhook): Promise<void>;
}
