import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { CHANNELS, MESSAGE_STATUSES } from '@kerbside/domain/notifications/message-states';
import { useUrlState } from '@kerbside/platform';
import { pageIn } from '../../lists/pager';

type FilterName = 'channel' | 'status' | 'from' | 'to' | 'query' | 'page';

/** What the address asks the log for, less anything in it that makes no sense. */
export function useLogFilter() {
  const { read, change } = useUrlState<FilterName>();
  const dateAt = (name: 'from' | 'to') => [read(name) ?? ''].find(isCalendarDate);
  const filter = {
    channel: CHANNELS.find((channel) => channel === read('channel')) ?? 'sms',
    status: MESSAGE_STATUSES.find((status) => status === read('status')),
    from: dateAt('from'),
    to: dateAt('to'),
    query: read('query') ?? '',
    page: pageIn(read('page')),
  };
  return {
    filter,
    isNarrowed: Boolean(filter.status || filter.from || filter.to || filter.query || filter.page > 1),
    /** Goes back to the first page, unless it names another. */
    change: (changes: Partial<Record<FilterName, string | null>>) => change({ page: null, ...changes }),
  };
}
