import { OUTCOMES } from '@kerbside/domain/jobs/job-status';
import type { CalculationStatus, InvoiceStatus } from '@kerbside/domain/pricing/price-status';
import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import { anyText } from '../../../platform/database/any-of';

const liveEntry = sql`from invoice_jobs where invoice_jobs.job_id = jobs.id and is_live`;
const stored = (column: string) => sql`(select ${sql.ref(column)} from job_prices where job_id = jobs.id)`;

export const isInvoiced = sql<SqlBool>`exists (select ${liveEntry})`;

/** Of the row of `jobs`, given whether it is on an invoice and the status of its stored price. */
export function priceStatuses(invoiced: Expression<SqlBool>, storedStatus: Expression<unknown>) {
  const calculation = sql<CalculationStatus>`(case
    when ${invoiced} then (case when ${storedStatus} = 'summed' then 'summed' else 'priced' end)
    when jobs.status in ('cancelled', 'return') then 'not_billable'
    else coalesce(${storedStatus}, 'unpriced') end)`;
  const invoice = sql<InvoiceStatus | null>`(case
    when ${invoiced} then 'invoiced'
    when jobs.status in ('cancelled', 'return') then null
    else case coalesce(${storedStatus}, 'unpriced')
      when 'not_billable' then null
      when 'unpriced' then 'to_be_priced'
      else case when jobs.status = ${anyText(OUTCOMES)} then 'pending_invoice' else 'to_be_priced' end
    end end)`;
  return { calculation, invoice };
}

const statuses = priceStatuses(isInvoiced, stored('calculation_status'));
const cardId = sql`coalesce((select card_id ${liveEntry}), ${stored('rate_card_id')})`;

/** Of the row of `jobs`. An invoice keeps the name that the card had, though it be renamed or deleted. */
export const cardName = sql<string | null>`coalesce(
  (select card ->> 'name'
    from invoice_jobs entry join invoices on invoices.id = entry.invoice_id, jsonb_array_elements(invoices.cards) card
    where entry.job_id = jobs.id and entry.is_live and card ->> 'id' = entry.card_id::text limit 1),
  (select name from rate_cards where rate_cards.id = ${cardId}))`;

/** The job's fields that pricing and invoices keep. */
export const PRICE_COLUMNS: Partial<Record<string, RawBuilder<unknown>>> = {
  rate_card_id: cardId,
  rate_card_name: cardName,
  calculation_status: statuses.calculation,
  invoice_status: statuses.invoice,
};
