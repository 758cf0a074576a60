import { IconButton, Menu, MenuItem } from '@kerbside/ui';
import { Ellipsis, Pencil, Star, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Depot } from '../generated/endpoints';

const ENTRIES = [
  { action: 'edit', Icon: Pencil },
  { action: 'makeDefault', Icon: Star },
  { action: 'delete', Icon: Trash2 },
] as const;

export type OnDepotAction = (action: (typeof ENTRIES)[number]['action'], depot: Depot) => void;

export function DepotMenu({ depot, onAction }: { depot: Depot; onAction: OnDepotAction }) {
  const { t } = useTranslation('mf-routing');
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <IconButton
        aria-label={t('depots.actions.menu', { name: depot.name })}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Ellipsis />
      </IconButton>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(null)}>
          {ENTRIES.filter(({ action }) => action !== 'makeDefault' || !depot.is_default).map(
            ({ action, Icon }) => (
              <MenuItem
                key={action}
                onClick={() => {
                  setAnchor(null);
                  onAction(action, depot);
                }}
              >
                <Icon aria-hidden />
                {t(`depots.actions.${action}`)}
              </MenuItem>
            ),
          )}
        </Menu>
      )}
    </>
  );
}
