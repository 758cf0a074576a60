import { Alert, Box, Button, hairline, NoMatchesState, SearchInput, SegmentedControl } from '@kerbside/ui';
import { useCallback, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useBench } from '../bench-context';
import { LIST_FILTERS } from '../use-bench-view';
import { listRows, type Section } from './list-rows';
import { RowList } from './row-list';

const toolbar = {
  display: 'flex',
  alignItems: 'center',
  gap: 1,
  py: 1,
  pl: 2,
  pr: 1,
  borderBottom: hairline,
} as const;

function SortBar() {
  const { t } = useTranslation('mf-routing');
  const { screen, view, moves, toggleSorting } = useBench();
  const keys = screen.selectedKeys;
  async function apply() {
    if (await moves.make({ keys, vehicleId: view.routeId ?? null, index: 0 })) toggleSorting();
  }
  return (
    <Box sx={{ ...toolbar, flexWrap: 'wrap', justifyContent: 'end' }}>
      <Alert severity="info" sx={{ flex: '1 1 100%' }}>
        {t('bench.sort.how')}
      </Alert>
      <Button onClick={toggleSorting}>{t('ui:cancel')}</Button>
      <Button variant="contained" disabled={keys.length === 0} onClick={apply}>
        {t('bench.sort.apply', { count: keys.length })}
      </Button>
    </Box>
  );
}

/** The plan as a list: what is unplanned, each route with its stops, and what was deleted from it. */
export function RoutePanel() {
  const { t } = useTranslation('mf-routing');
  const { routes, unplanned, draft, matchingIds, exceptionIds, view, isSorting } = useBench();
  const { filter, query, routeId, change } = view;
  const { deletedIds } = draft.arrangement;
  const [openSections, setOpenSections] = useState({ unplanned: true, deleted: true });
  const toggleSection = useCallback(
    (name: Section) => setOpenSections((open) => ({ ...open, [name]: !open[name] })),
    [],
  );
  const rows = useMemo(
    () =>
      listRows({
        ...{ routes, unplanned, deletedIds, matchingIds, openSections },
        isWanted: ({ times }) => filter === 'exceptions' && !query && !!times?.problems.length,
        openRouteId: routeId,
      }),
    [routes, unplanned, deletedIds, matchingIds, openSections, filter, query, routeId],
  );
  const isEmpty = unplanned.length === 0 && routes.every(({ stops }) => stops.length === 0);
  // A filter looks through the whole plan, so it closes the route that was open.
  const narrow = (changes: { filter?: string | null; query?: string | null }) =>
    change({ ...changes, route: null });

  return (
    <>
      {isSorting ? (
        <SortBar />
      ) : (
        <Box sx={toolbar}>
          <SegmentedControl
            label={t('bench.filters.label')}
            options={LIST_FILTERS.map((value) => ({
              value,
              label:
                t(`bench.filters.${value}`) +
                (value === 'exceptions' && exceptionIds.size > 0 ? ` ${exceptionIds.size}` : ''),
            }))}
            value={filter}
            onChange={(next) => narrow({ filter: next === 'all' ? null : next })}
          />
          <SearchInput
            label={t('bench.list.search')}
            placeholder={t('bench.list.searchShort')}
            value={query}
            onChange={(next) => narrow({ query: next })}
            sx={{ flex: 1, minWidth: 0 }}
          />
        </Box>
      )}
      {isEmpty && (
        <Alert severity="warning" sx={{ m: 2 }}>
          {t('bench.list.empty')}
        </Alert>
      )}
      {rows.length > 0 ? (
        <RowList label={t('bench.list.label')} rows={rows} onToggleSection={toggleSection} />
      ) : (
        <NoMatchesState
          {...(filter === 'exceptions' &&
            !query && { title: t('bench.list.noExceptions'), description: t('bench.list.allWell') })}
          onClear={() => narrow({ filter: null, query: null })}
        />
      )}
    </>
  );
}
