import { useGroupList, usePermission, useToday } from '@kerbside/platform';
import { DateStepper, PageHeader, SegmentedControl, Select } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { MAP_TYPES } from './use-map-address';
import type { MapScreen } from './use-map-screen';

const narrow = { maxWidth: 200, flex: { xs: '1 1 64px', md: 'none' } };

export function MapHeader({ address, day: { vehicles, chosenVehicle } }: MapScreen) {
  const { t } = useTranslation('mf-map');
  const today = useToday();
  const groups = useGroupList();
  const seesVehicles = usePermission('vehicles.view');
  const { date, type, vehicleId, groupId, change } = address;
  const choices =
    chosenVehicle && !vehicles.includes(chosenVehicle) ? [chosenVehicle, ...vehicles] : vehicles;

  function changeType(next: string) {
    const vehicle = next === 'single' ? (vehicleId ?? vehicles[0]?.id) : null;
    change({ type: next === 'all' ? null : next, vehicle, job: null, list: null });
  }

  return (
    <PageHeader
      title={t('menu.map')}
      actions={
        <>
          {seesVehicles && (
            <Select
              aria-label={t('map.type.label')}
              options={MAP_TYPES.map((value) => ({ value, label: t(`map.type.${value}`) }))}
              value={type}
              onChange={({ target }) => changeType(target.value)}
              sx={narrow}
            />
          )}
          {type === 'single' && (
            <Select
              aria-label={t('vehicles.columns.name')}
              options={[
                ...(chosenVehicle ? [] : [{ value: '', label: t('map.chooseVehicle') }]),
                ...choices.map(({ id, name }) => ({ value: id, label: name })),
              ]}
              value={chosenVehicle?.id ?? ''}
              onChange={({ target }) => change({ vehicle: target.value, job: null })}
              sx={narrow}
            />
          )}
          {type !== 'single' && (groups.options.length > 1 || groupId) && (
            <Select
              aria-label={t('map.group')}
              options={[{ value: '', label: t('map.allGroups') }, ...groups.options]}
              value={groupId ?? ''}
              onChange={({ target }) => change({ group: target.value })}
              sx={narrow}
            />
          )}
          {address.maySelect && (
            <SegmentedControl
              label={t('map.mode.label')}
              options={['monitor', 'select'].map((value) => ({ value, label: t(`map.mode.${value}`) }))}
              value={address.isSelecting ? 'select' : 'monitor'}
              onChange={(mode) => change({ mode: mode === 'select' ? mode : null, job: null })}
            />
          )}
        </>
      }
    >
      <DateStepper date={date} today={today} onChange={(next) => change({ date: next, job: null })} />
    </PageHeader>
  );
}
