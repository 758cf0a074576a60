import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { errorMessage, useUrlState } from '@kerbside/platform';
import {
  Box,
  color,
  FailedState,
  fontFamily,
  InputBase,
  NoMatchesState,
  PageHeader,
  pageGutter,
  SearchInput,
  type SparseRows,
  styled,
  Typography,
} from '@kerbside/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ListLayout } from '../paging/list-layout';

export interface LogFilter {
  query?: string;
  date?: string;
}

export const Mono = styled('span')({ fontFamily: fontFamily.mono });

/** A log's search and date, which live in the page's address. */
export function useLogFilter(): LogFilter {
  const { read } = useUrlState<'query' | 'date'>();
  const [query, date] = [read('query') ?? undefined, read('date')];
  return useMemo(() => ({ query, date: date && isCalendarDate(date) ? date : undefined }), [query, date]);
}

interface LogFrameProps {
  title: string;
  searchLabel: string;
  pages: { table: { rows: SparseRows<unknown> | undefined }; error: unknown; retry(): void };
  /** Stands in for a log that has no entry at all. */
  empty: ReactNode;
  /** Takes the place of the job's date. */
  filter?: ReactNode;
  /** Beside the filters. */
  hint?: string;
  /** Takes the place of the filters. */
  selectionBar?: ReactNode;
  /** The table. */
  children: ReactNode;
}

export function LogFrame({
  title,
  searchLabel,
  pages: { table, error, retry },
  empty,
  filter,
  hint,
  selectionBar,
  children,
}: LogFrameProps) {
  const { t } = useTranslation('mf-jobs');
  const { change } = useUrlState<'query' | 'date'>();
  const { query = '', date = '' } = useLogFilter();

  const [timesCleared, setTimesCleared] = useState(0);

  function clear() {
    change({ query: null, date: null });
    setTimesCleared(timesCleared + 1);
  }

  function content() {
    if (error) return <FailedState description={errorMessage(error)} onRetry={retry} />;
    if (table.rows?.length !== 0) return children;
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
            {filter ?? (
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
            )}
            {hint && Boolean(table.rows?.length) && (
              <Typography variant="body2" sx={{ ml: { md: 'auto' }, color: color.textSecondary }}>
                {hint}
              </Typography>
            )}
          </>
        )}
      </Box>
      <ListLayout>{content()}</ListLayout>
    </>
  );
}
