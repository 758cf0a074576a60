import { links, useCanOpen, usePermission } from '@kerbside/platform';
import { IconButton, Menu, MenuItem } from '@kerbside/ui';
import {
  Ellipsis,
  MapPin,
  Pencil,
  Power,
  PowerOff,
  QrCode,
  Route,
  SatelliteDish,
  Trash2,
  Unlink,
} from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Vehicle } from '../fleet/use-fleet';

export type VehicleAction =
  'edit' | 'showOnMap' | 'routeLog' | 'pair' | 'unpair' | 'tracker' | 'activate' | 'deactivate' | 'delete';
export type OnVehicleAction = (action: VehicleAction, vehicle: Vehicle) => void;

export function VehicleMenu({ vehicle, onAction }: { vehicle: Vehicle; onAction: OnVehicleAction }) {
  const { t } = useTranslation('mf-map');
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const canUpdate = usePermission('vehicles.update');
  const isPaired = vehicle.paired_at !== null;
  const hasMap = useCanOpen(links.map());
  const entries = [
    { action: 'showOnMap', Icon: MapPin, isOffered: hasMap && !vehicle.disabled },
    { action: 'routeLog', Icon: Route, isOffered: hasMap },
    { action: 'edit', Icon: Pencil, isOffered: canUpdate },
    { action: 'pair', Icon: QrCode, isOffered: canUpdate },
    { action: 'unpair', Icon: Unlink, isOffered: canUpdate && isPaired },
    { action: 'tracker', Icon: SatelliteDish, isOffered: canUpdate },
    { action: 'activate', Icon: Power, isOffered: canUpdate && vehicle.disabled },
    { action: 'deactivate', Icon: PowerOff, isOffered: canUpdate && !vehicle.disabled },
    { action: 'delete', Icon: Trash2, isOffered: usePermission('vehicles.delete') },
  ] as const;
  const offered = entries.filter(({ isOffered }) => isOffered);
  if (offered.length === 0) return null;

  return (
    <>
      <IconButton
        aria-label={t('vehicles.actions.menu', { name: vehicle.name })}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Ellipsis />
      </IconButton>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(null)}>
          {offered.map(({ action, Icon }) => (
            <MenuItem
              key={action}
              onClick={() => {
                setAnchor(null);
                onAction(action, vehicle);
              }}
            >
              <Icon aria-hidden />
              {t(`vehicles.actions.${action === 'pair' && isPaired ? 'pairAnother' : action}`)}
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
