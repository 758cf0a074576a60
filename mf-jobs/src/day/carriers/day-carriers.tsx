import { WITH_THE_CLOCK } from '@kerbside/domain/job-views/desk-limits';
import {
  errorMessage,
  links,
  useContractorGroupList,
  useJobFields,
  useUrlState,
  useVehicleList,
} from '@kerbside/platform';
import {
  Box,
  DataTable,
  EmptyState,
  FailedState,
  NoMatchesState,
  pageGutter,
  SearchInput,
} from '@kerbside/ui';
import { Handshake, Truck } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useTallyJobsQuery } from '../../generated/endpoints';
import { compactCarrierCell, useCarrierColumns } from './carrier-columns';
import { sortCarriers, toCarrierRows } from './carrier-rows';

const CARRIERS = {
  vehicle: { field: 'assign_to', param: 'vehicle', icon: Truck, useList: useVehicleList },
  contractor_group: {
    field: 'contractor_group_name',
    param: 'contractor',
    icon: Handshake,
    useList: useContractorGroupList,
  },
} as const;

/** How far each vehicle or contractor group has got. A row leads to its jobs. Key it by `by`. */
export function DayCarriers({ date, by }: { date: string; by: keyof typeof CARRIERS }) {
  const { t, i18n } = useTranslation('mf-jobs');
  const { field, param, icon, useList } = CARRIERS[by];
  const navigate = useNavigate();
  const { read, change } = useUrlState<'query' | 'sort'>();
  const typed = read('query') ?? '';
  const sort = read('sort') ?? 'name';

  const { entries, isLoading } = useList();
  const { currentData, error, refetch } = useTallyJobsQuery(
    { groupBy: by, body: { data: { date } } },
    WITH_THE_CLOCK,
  );
  const columns = useCarrierColumns(useJobFields().label(field));
  const rows = useMemo(() => {
    if (!currentData || isLoading) return undefined;
    const all = toCarrierRows(currentData.data, entries, t(`carriers.${by}.nobody`));
    const found = all.filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()));
    return sortCarriers(found, sort, i18n.language);
  }, [currentData, isLoading, entries, typed, sort, by, t, i18n.language]);

  if (error)
    return <FailedState title={t('day.failed')} description={errorMessage(error)} onRetry={refetch} />;
  if (rows?.length === 0 && !typed) {
    return <EmptyState icon={icon} title={t('day.empty.Job')} description={t(`carriers.${by}.empty`)} />;
  }
  return (
    <>
      <Box sx={{ px: pageGutter, pb: 1 }}>
        <SearchInput
          label={t(`carriers.${by}.search`)}
          value={typed}
          onChange={(query) => change({ query })}
          sx={{ width: { xs: '100%', sm: 260 } }}
        />
      </Box>
      {rows?.length === 0 ? (
        <NoMatchesState onClear={() => change({ query: null })} />
      ) : (
        <DataTable
          label={t(`carriers.${by}.title`)}
          columns={columns}
          compactCell={compactCarrierCell}
          rows={rows}
          rowName={(row) => row.name}
          listKey={`${date} ${sort} ${typed}`}
          sort={sort}
          onSortChange={(next) => change({ sort: next })}
          onOpen={({ id }) => void navigate(links.day(date, { [param]: id }))}
        />
      )}
    </>
  );
}
