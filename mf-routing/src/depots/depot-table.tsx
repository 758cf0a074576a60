import { depotFieldLabelKey } from '@kerbside/domain/depots/depot-fields';
import { Box, color, type DataColumn, DataTable, StatusChip, Typography } from '@kerbside/ui';
import { Star } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Depot } from '../generated/endpoints';
import { DepotMenu, type OnDepotAction } from './depot-menu';

interface DepotTableProps {
  /** Undefined while they load. */
  depots: Depot[] | undefined;
  /** Absent for those who only look. Keep its identity. */
  onAction?: OnDepotAction;
}

export function DepotTable({ depots, onAction }: DepotTableProps) {
  const { t } = useTranslation('mf-routing');
  const layout = useMemo(() => {
    const title = ({ name, is_default }: Depot) => (
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, minWidth: 0 }}>
        <Typography variant="inherit" component="span" noWrap>
          {name}
        </Typography>
        {is_default && <StatusChip tone="assigned" icon={Star} label={t('depots.default')} />}
      </Box>
    );
    const menu = (depot: Depot) => onAction && <DepotMenu depot={depot} onAction={onAction} />;
    const named = (id: 'name' | 'address' | 'address_lat' | 'address_lng') => ({
      id,
      header: t(depotFieldLabelKey(id)),
    });
    const columns: DataColumn<Depot>[] = [
      { ...named('name'), width: 240, grow: 1, cell: title },
      { ...named('address'), width: 240, grow: 2, cell: ({ address }) => address },
      ...(['address_lat', 'address_lng'] as const).map((id) => ({
        ...named(id),
        width: 110,
        numeric: true,
        cell: (depot: Depot) => depot[id].toFixed(5),
      })),
      ...(onAction
        ? [{ id: 'actions', header: t('depots.actions.title'), width: 88, numeric: true, cell: menu }]
        : []),
    ];
    const compactCell = (depot: Depot) => (
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, width: '100%' }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          {title(depot)}
          <Typography variant="body2" noWrap sx={{ color: color.textSecondary }}>
            {depot.address}
          </Typography>
        </Box>
        {menu(depot)}
      </Box>
    );
    return { columns, compactCell };
  }, [t, onAction]);

  return (
    <DataTable
      {...layout}
      label={t('depots.title')}
      rows={depots}
      rowName={({ name }) => name}
      onOpen={onAction && ((depot) => onAction('edit', depot))}
    />
  );
}
