export const INVOICE_STATUSES = ['draft', 'issued', 'paid', 'void'] as const;
export type InvoiceStatus = (typeof INVOICE_STATUSES)[number];

/** The statuses in which each thing may be done to an invoice. */
const ACTIONS = {
  edit: ['draft'],
  issue: ['draft'],
  pay: ['issued'],
  unpay: ['paid'],
  void: ['issued'],
  credit: ['issued', 'paid'],
  send: ['issued', 'paid'],
} as const satisfies Record<string, readonly InvoiceStatus[]>;
export type InvoiceAction = keyof typeof ACTIONS;

export function statusAllows(status: InvoiceStatus, action: InvoiceAction): boolean {
  return (ACTIONS[action] as readonly InvoiceStatus[]).includes(status);
}

/** `unknown`: it left, and the mail server gave no answer. `demo`: a demo sends nothing. */
export const MAIL_STATUSES = ['queued', 'sent', 'failed', 'unknown', 'demo'] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];
