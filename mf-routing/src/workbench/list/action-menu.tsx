import { IconButton, Menu, MenuItem } from '@kerbside/ui';
import { EllipsisVertical, type LucideIcon } from 'lucide-react';
import { useState } from 'react';

export interface Action {
  label: string;
  icon: LucideIcon;
  run(): void;
}

interface ActionMenuProps {
  label: string;
  /** Called only while the menu is open. */
  actions(): readonly Action[];
  disabled?: boolean;
  size?: 'small' | 'medium';
}

export function ActionMenu({ label, actions, disabled, size = 'small' }: ActionMenuProps) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <IconButton
        size={size}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        disabled={disabled}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <EllipsisVertical />
      </IconButton>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(null)}>
          {actions().map(({ label: words, icon: Icon, run }) => (
            <MenuItem
              key={words}
              onClick={() => {
                setAnchor(null);
                run();
              }}
            >
              <Icon aria-hidden />
              {words}
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
