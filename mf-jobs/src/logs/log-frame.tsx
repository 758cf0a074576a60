import { errorMessage, useUrlState } from '@kerbside/platform';
import { DateRange, readDate } from '@kerbside/platform/date-range';
import { ListLayout } from '@kerbside/platform/paging/list-layout';
import {
  Box,
  color,
  FailedState,
  fontFamily,
  NoMatchesState,
  PageHeader,
  pageGutter,
  SearchInput,
  type SparseRows,
  styled,
  Typography,
} from '@kerbside/ui';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';

export interface LogFilter {
  query?: string;
  from?: string;
  to?: string;
}

export const Mono = styled('span')({ fontFamily: fontFamily.mono });

/** A log's search and dates, which live in the page's address. */
export function useLogFilter(): LogFilter {
  const { read } = useUrlState<keyof LogFilter>();
  const [query, from, to] = [read('query') ?? undefined, readDate(read('from')), readDate(read('to'))];
  return useMemo(() => ({ query, from, to }), [query, from, to]);
}

interface LogFrameProps {
  title: string;
  searchLabel: string;
  pages: { table: { rows: SparseRows<unknown> | undefined }; error: unknown; retry(): void };
  /** Stands in for a log that has no entry at all. */
  empty: ReactNode;
  /** Takes the place of the jobs' dates. */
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
  const { change } = useUrlState<keyof LogFilter>();
  const { query = '', from, to } = useLogFilter();
  const clear = () => change({ query: null, from: null, to: null });

  function content() {
    if (error) return <FailedState description={errorMessage(error)} onRetry={retry} />;
    if (table.rows?.length !== 0) return children;
    return query || from || to ? <NoMatchesState onClear={clear} /> : empty;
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
              <DateRange label={t('logs.jobDate')} from={from} to={to} onChange={change} mayBeOpen />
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
