import type { LatLng } from '@kerbside/domain/positions/distance';
import { usePermission } from '@kerbside/platform';
import { Box, hairline, pageGutter, SearchInput, SegmentedControl } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { JobList } from './job-list';
import { placeOf } from './map-jobs';
import type { MapAddress } from './use-map-address';
import type { MapDay } from './use-map-day';
import { VehicleList } from './vehicle-list';

export const SIDE_LIST_PIXELS = 340;

interface SideListProps {
  address: MapAddress;
  day: MapDay;
  hoveredId: string | null;
  onHover(id: string | null): void;
  onReveal(place: LatLng): void;
}

export function SideList({ address, day, onReveal, ...hover }: SideListProps) {
  const { t } = useTranslation('mf-map');
  const seesVehicles = usePermission('vehicles.view');
  const list = seesVehicles ? address.list : 'jobs';

  function select(selection: Parameters<MapAddress['change']>[0], place: LatLng | null) {
    address.change(selection);
    if (place) onReveal(place);
  }

  return (
    <Box
      sx={{
        display: 'flex',
        flexDirection: 'column',
        flex: { xs: 1, lg: `0 0 ${SIDE_LIST_PIXELS}px` },
        minWidth: 0,
        minHeight: 0,
        overflowY: 'auto',
        borderRight: { lg: hairline },
        borderTop: { xs: hairline, lg: 0 },
      }}
    >
      <Box sx={{ display: 'flex', gap: 1, py: 1, pl: pageGutter, pr: 1.5 }}>
        {seesVehicles && (
          <SegmentedControl
            label={t('map.lists')}
            options={[
              { value: 'jobs', label: t('map.jobs') },
              { value: 'vehicles', label: t('map.vehicles') },
            ]}
            value={list}
            onChange={(next) => address.change({ list: next })}
          />
        )}
        {list === 'jobs' && (
          <SearchInput
            label={t('map.search')}
            value={address.query}
            onChange={(query) => address.change({ query })}
            sx={{ flex: 1 }}
          />
        )}
      </Box>
      {list === 'jobs' ? (
        <JobList
          address={address}
          day={day}
          selectedId={address.jobId}
          onSelect={(job) => select({ job: job.id }, placeOf(job))}
          {...hover}
        />
      ) : (
        <VehicleList
          day={day}
          selectedId={address.vehicleId}
          onSelect={(vehicle) => select({ vehicle: vehicle.id, job: null }, placeOf(vehicle))}
          {...hover}
        />
      )}
    </Box>
  );
}
