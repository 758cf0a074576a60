import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { errorMessage, useUrlState } from '@kerbside/platform';
import {
  Box,
  color,
  FailedState,
  hairline,
  InputBase,
  NoMatchesState,
  PageHeader,
  pageGutter,
  SearchInput,
  type SparseRows,
} from '@kerbside/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useRefetchJobs } from '../job/use-refetch-jobs';
import type { LogFilter } from './use-log-pages';

/** A log's search and date, which live in the page's address. */
export function useLogFilter(): LogFilter {
  const { read } = useUrlState<'query' | 'date'>();
  const [query, date] = [read('query') ?? undefined, read('date')];
  return useMemo(() => ({ query, date: date && isCalendarDate(date) ? date : undefined }), [query, date]);
}

interface LogFrameProps {
  title: string;
  searchLabel: string;
  pages: { rows: SparseRows<unknown> | undefined; error: unknown };
  /** Stands in for a log that has no entry at all. */
  empty: ReactNode;
  /** Takes the place of the filters. */
  selectionBar?: ReactNode;
  /** The table. */
  children: ReactNode;
}

export function LogFrame({
  title,
  searchLabel,
  pages: { rows, error },
  empty,
  selectionBar,
  children,
}: LogFrameProps) {
  const { t } = useTranslation('mf-jobs');
  const { change } = useUrlState<'query' | 'date'>();
  const { query = '', date = '' } = useLogFilter();
  const retry = useRefetchJobs();

  const [timesCleared, setTimesCleared] = useState(0);

  function clear() {
    change({ query: null, date: null });
    setTimesCleared(timesCleared + 1);
  }

  function content() {
    if (error) return <FailedState description={errorMessage(error)} onRetry={retry} />;
    if (rows?.length !== 0) return children;
    return query || date ? <NoMatchesState onClear={clear} /> : empty;
  }

  return (
    <>
      <PageHeader title={title} />
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          columnGap: 2,
          rowGap: 1,
          px: pageGutter,
          pb: 1.5,
        }}
      >
        {selectionBar || (
          <>
            <SearchInput
              label={searchLabel}
              value={query}
              onChange={(text) => change({ query: text })}
              sx={{ flex: '0 1 320px' }}
            />
            <Box
              component="label"
              sx={{
                display: 'flex',
                alignItems: 'center',
                gap: 1,
                typography: 'body2',
                color: color.textSecondary,
              }}
            >
              {t('logs.jobDate')}
              <InputBase
                // Left uncontrolled, so that a half-typed year is not reset.
                key={timesCleared}
                type="date"
                defaultValue={date}
                onChange={({ target }) =>
                  (!target.value || isCalendarDate(target.value)) && change({ date: target.value })
                }
              />
            </Box>
          </>
        )}
      </Box>
      <Box
        sx={{
          display: 'flex',
          flexDirection: 'column',
          flex: 1,
          minHeight: 240,
          borderTop: hairline,
          '& > table': { borderTop: 0 },
        }}
      >
        {content()}
      </Box>
    </>
  );
}
