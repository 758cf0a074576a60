/** A summed job has its own lines, if any; its scale is priced with its client's period. */
export const CALCULATION_STATUSES = ['priced', 'summed', 'unpriced', 'not_billable'] as const;
export type CalculationStatus = (typeof CALCULATION_STATUSES)[number];

/** A job is To Be Priced until it is finished and has a price. One that is not billable has no status. */
export const INVOICE_STATUSES = ['to_be_priced', 'pending_invoice', 'invoiced'] as const;
export type InvoiceStatus = (typeof INVOICE_STATUSES)[number];
