import { monthOf } from '@kerbside/domain/pricing/billing-months';
import { INVOICE_STATUSES } from '@kerbside/domain/pricing/price-status';
import { useToday, useUrlState } from '@kerbside/platform';
import { readDate } from '@kerbside/platform/date-range';

/** The calculation screen's filters and open panel, which are kept in the address. It starts on this month. */
export function usePriceFilter() {
  const { read, change } = useUrlState<'from' | 'to' | 'group' | 'card' | 'status' | 'query' | 'open'>();
  const today = useToday();
  const [from, to] = [readDate(read('from')), readDate(read('to'))];
  const month = monthOf(from ?? to ?? today);
  const filter = {
    from: from ?? month.from,
    to: to ?? month.to,
    groupId: read('group') ?? undefined,
    rateCardId: read('card') ?? undefined,
    invoiceStatus: INVOICE_STATUSES.find((status) => status === read('status')),
    query: read('query')?.trim() || undefined,
  };
  return {
    filter,
    typed: read('query') ?? '',
    open: read('open'),
    change,
    isNarrowed: Boolean(filter.groupId ?? filter.rateCardId ?? filter.invoiceStatus ?? filter.query),
    clear: () => change({ group: null, card: null, status: null, query: null }),
  };
}

export type PriceFilter = ReturnType<typeof usePriceFilter>['filter'];
