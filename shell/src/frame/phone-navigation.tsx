import { IconButton, Popover } from '@kerbside/ui';
import { Menu, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Navigation } from './navigation';

const button = { width: 40, height: 40 };
const sheet = {
  inset: '0 auto 0 0',
  width: 264,
  maxHeight: 'none',
  borderRadius: 0,
  borderWidth: '0 1px 0 0',
};

/** Below tablet width the navigation lies over the page until the user goes somewhere. */
export function PhoneNavigation() {
  const { t } = useTranslation('shell');
  const location = useLocation();
  const [openedAt, setOpenedAt] = useState<typeof location | null>(null);
  return (
    <>
      <IconButton
        aria-label={t('frame.openNavigation')}
        onClick={() => setOpenedAt(location)}
        sx={{ ...button, display: { md: 'none' }, ml: -1 }}
      >
        <Menu />
      </IconButton>
      <Popover
        open={openedAt === location}
        onClose={() => setOpenedAt(null)}
        anchorReference="none"
        transitionDuration={0}
        slotProps={{
          backdrop: { invisible: false },
          paper: { role: 'dialog', 'aria-label': t('frame.navigation'), sx: sheet },
        }}
      >
        <IconButton
          aria-label={t('ui:close')}
          onClick={() => setOpenedAt(null)}
          sx={{ ...button, position: 'absolute', top: 4, right: 4 }}
        >
          <X />
        </IconButton>
        <Navigation isCollapsed={false} />
      </Popover>
    </>
  );
}
