import { usePermission } from '@kerbside/platform';
import { DataTable, NoMatchesState } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Vehicle } from '../fleet/use-fleet';
import { useLiveVehicles } from '../fleet/use-live-vehicles';
import { arrangeVehicles } from './arrange-vehicles';
import { useVehicleColumns } from './use-vehicle-columns';
import type { OnVehicleAction } from './vehicle-menu';

interface VehicleTableProps {
  /** Undefined while they load. */
  vehicles: Vehicle[] | undefined;
  query: string;
  sort: string;
  /** Only active or only inactive vehicles. */
  show: string;
  onViewChange(view: { query?: string; sort?: string; show?: string }): void;
  onAction: OnVehicleAction;
}

export function VehicleTable({ vehicles, query, sort, show, onViewChange, onAction }: VehicleTableProps) {
  const { t } = useTranslation('mf-map');
  const canUpdate = usePermission('vehicles.update');
  const layout = useVehicleColumns(onAction);
  const rows = arrangeVehicles(useLiveVehicles(vehicles ?? []), query, sort).filter(
    ({ disabled }) => show === 'all' || disabled === (show === 'inactive'),
  );

  if (vehicles && rows.length === 0)
    return <NoMatchesState onClear={() => onViewChange({ query: '', show: '' })} />;
  return (
    <DataTable
      {...layout}
      label={t('menu.vehicles')}
      rows={vehicles && rows}
      rowName={({ name }) => name}
      sort={sort}
      onSortChange={(next) => onViewChange({ sort: next })}
      onOpen={canUpdate ? (vehicle) => onAction('edit', vehicle) : undefined}
      listKey={`${query} ${sort} ${show}`}
    />
  );
}
