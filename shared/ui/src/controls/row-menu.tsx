// By the package's name, so that a remote that bundles this file still gets the shell's copies.
import { IconButton, Menu, MenuItem } from '@kerbside/ui';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

export interface RowMenuEntry {
  label: string;
  Icon: LucideIcon;
  onChoose(): void;
}

export function RowMenu({ name, entries }: { name: string; entries: RowMenuEntry[] }) {
  const { t } = useTranslation('ui');
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  if (entries.length === 0) return null;
  return (
    <>
      <IconButton
        aria-label={t('actionsFor', { name })}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Ellipsis />
      </IconButton>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(null)}>
          {entries.map(({ label, Icon, onChoose }) => (
            <MenuItem
              key={label}
              onClick={() => {
                setAnchor(null);
                onChoose();
              }}
            >
              <Icon aria-hidden />
              {label}
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
