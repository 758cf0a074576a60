import { vehicleModeKey } from '@kerbside/domain/roads/vehicle-modes';
import { errorMessage } from '@kerbside/platform';
import { ListLayout, TwoLines } from '@kerbside/platform/paging/list-layout';
import { type DataColumn, DataTable, EmptyState, FailedState, StatusChip } from '@kerbside/ui';
import { ClipboardList, EyeOff, Smartphone } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useListVehicleChecklistsQuery, type VehicleChecklist } from '../generated/endpoints';
import { builderPath } from '../paths';
import { useChecklistVehicles } from '../use-checklist-vehicles';
import { ChecklistMenu, DeleteDialog } from './checklist-menu';
import { NewChecklistButton } from './new-checklist-button';
import { ReviewSwitch } from './review-switch';

function useColumns(onDelete: (checklist: VehicleChecklist) => void) {
  const { t } = useTranslation('mf-vehicle-check');
  const { options: vehicles } = useChecklistVehicles();

  return useMemo(() => {
    const mandatory = (row: VehicleChecklist) =>
      (['start', 'end'] as const)
        .flatMap((stage) => (row[`mandatory_${stage}`] ? t(`domain:checks.stages.${stage}`) : []))
        .join(', ') || t('checklists.notMandatory');
    const modes = ({ vehicle_modes }: VehicleChecklist) =>
      vehicle_modes?.map((mode) => t(`domain:${vehicleModeKey(mode)}`)).join(', ') ?? t('ui:all');
    const names = ({ vehicle_ids: ids }: VehicleChecklist) =>
      ids
        ? vehicles.flatMap(({ value, label }) => (ids.includes(value) ? label : [])).join(', ')
        : t('ui:all');
    const shown = ({ show_in_app }: VehicleChecklist) =>
      show_in_app ? (
        <StatusChip tone="completed" icon={Smartphone} label={t('checklists.shown')} />
      ) : (
        <StatusChip tone="unassigned" icon={EyeOff} label={t('checklists.hidden')} />
      );
    const menu = (row: VehicleChecklist) => <ChecklistMenu checklist={row} onDelete={onDelete} />;
    const header = (id: string) => ({ id, header: t(`checklists.columns.${id}`) });

    const columns: DataColumn<VehicleChecklist>[] = [
      {
        ...header('name'),
        width: 180,
        grow: 1,
        cell: ({ name }) => <b style={{ fontWeight: 500 }}>{name}</b>,
      },
      { ...header('shown'), width: 120, cell: shown },
      { ...header('items'), width: 72, numeric: true, cell: ({ item_count }) => item_count },
      { ...header('mandatory'), width: 190, cell: mandatory },
      { ...header('modes'), width: 130, cell: modes },
      { ...header('vehicles'), width: 160, grow: 1, cell: names },
      { ...header('alerts'), width: 170, cell: ({ email_alerts }) => t(`alerts.${email_alerts}`) },
      { ...header('actions'), width: 80, numeric: true, cell: menu },
    ];
    const compactCell = (row: VehicleChecklist) => (
      <div style={{ display: 'flex', alignItems: 'center', gap: 8 }}>
        <TwoLines
          title={row.name}
          detail={`${t('checklists.itemCount', { count: row.item_count })} · ${mandatory(row)}`}
        />
        {shown(row)}
        {menu(row)}
      </div>
    );
    return { columns, compactCell };
  }, [t, vehicles, onDelete]);
}

export function ChecklistsTab() {
  const { t } = useTranslation('mf-vehicle-check');
  const navigate = useNavigate();
  const { data, error, refetch } = useListVehicleChecklistsQuery();
  const [deleting, setDeleting] = useState<VehicleChecklist>();
  const columns = useColumns(setDeleting);

  function body() {
    if (error) return <FailedState description={errorMessage(error)} onRetry={refetch} />;
    if (data?.data.length === 0)
      return (
        <EmptyState
          icon={ClipboardList}
          title={t('checklists.empty')}
          description={t('checklists.emptyNext')}
          actions={<NewChecklistButton />}
        />
      );
    return (
      <DataTable
        label={t('tabs.checklists')}
        rows={data?.data}
        rowName={({ name }) => name}
        onOpen={({ id }) => navigate(builderPath(id))}
        {...columns}
      />
    );
  }

  return (
    <>
      <ReviewSwitch />
      <ListLayout>{body()}</ListLayout>
      {deleting && <DeleteDialog checklist={deleting} onClose={() => setDeleting(undefined)} />}
    </>
  );
}
