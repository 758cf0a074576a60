import { Box, hairline, IconButton, motionMs, size, Tooltip } from '@kerbside/ui';
import { PanelLeftClose, PanelLeftOpen } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigation } from './navigation';

const COLLAPSED_KEY = 'navigationCollapsed';

/** The navigation from tablet width up. */
export function Sidebar() {
  const { t } = useTranslation('shell');
  const [isCollapsed, setIsCollapsed] = useState(() => localStorage.getItem(COLLAPSED_KEY) === 'true');

  function toggle() {
    localStorage.setItem(COLLAPSED_KEY, String(!isCollapsed));
    setIsCollapsed(!isCollapsed);
  }

  return (
    <Box
      sx={{
        display: { xs: 'none', md: 'block' },
        flexShrink: 0,
        width: isCollapsed ? size.navigationCollapsed : size.navigation,
        overflow: 'hidden auto',
        borderRight: hairline,
        transition: `width ${motionMs.fast}ms`,
      }}
    >
      <Navigation
        isCollapsed={isCollapsed}
        footer={
          <Tooltip title={t(isCollapsed ? 'frame.expand' : 'frame.collapse')} placement="right">
            <IconButton onClick={toggle}>{isCollapsed ? <PanelLeftOpen /> : <PanelLeftClose />}</IconButton>
          </Tooltip>
        }
      />
    </Box>
  );
}
