import { Box, hairline, pageGutter, SearchInput, SegmentedControl } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { AlertList } from '../alerts/alert-list';
import { RouteLogList } from '../route-log/route-log-list';
import { JobList } from './job-list';
import type { MapScreen } from './use-map-screen';
import { VehicleList } from './vehicle-list';

export const SIDE_LIST_PIXELS = 340;

const LISTS = { jobs: JobList, vehicles: VehicleList, alerts: AlertList, log: RouteLogList };

/** The column beside a map, or under it on a narrow screen. */
export const sideColumn = {
  display: 'flex',
  flexDirection: 'column',
  flex: { xs: 1, lg: `0 0 ${SIDE_LIST_PIXELS}px` },
  minWidth: 0,
  minHeight: 0,
  overflowY: 'auto',
  borderRight: { lg: hairline },
  borderTop: { xs: hairline, lg: 0 },
} as const;

export function SideList(screen: MapScreen) {
  const { t } = useTranslation('mf-map');
  const { list, lists, query, change } = screen.address;
  const List = LISTS[list];
  return (
    <Box sx={sideColumn}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: 1,
          py: 1,
          pl: pageGutter,
          pr: 1.5,
          '& > *': { flex: '1 1 auto' },
        }}
      >
        {lists.length > 1 && (
          <SegmentedControl
            label={t('map.lists')}
            options={lists.map((value) => ({ value, label: t(`map.${value}`) }))}
            value={list}
            onChange={(next) => change({ list: next })}
          />
        )}
        {list === 'jobs' && (
          <SearchInput
            label={t('map.search')}
            value={query}
            onChange={(next) => change({ query: next })}
            sx={{ width: 140 }}
          />
        )}
      </Box>
      <List {...screen} />
    </Box>
  );
}
