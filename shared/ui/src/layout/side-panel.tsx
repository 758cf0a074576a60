import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useHotkeys } from '../controls/use-hotkeys';
import { color, hairline, size } from '../theme/tokens';
import { PanelHeading } from './panel-heading';

const Panel = styled('aside')(({ theme }) => ({
  display: 'flex',
  flexDirection: 'column',
  flexShrink: 0,
  width: size.sidePanel,
  maxWidth: '100%',
  minHeight: 0,
  borderLeft: hairline,
  backgroundColor: color.surface,
  '&:focus-visible': { outline: 0 },
  [theme.breakpoints.down('xl')]: { position: 'fixed', inset: '0 0 0 auto', zIndex: theme.zIndex.drawer },
  [theme.breakpoints.down('sm')]: { width: '100%', border: 0 },
}));

interface SidePanelProps {
  title: ReactNode;
  /** Beside the title, such as a status chip. */
  badge?: ReactNode;
  /** Buttons under the title. */
  actions?: ReactNode;
  onClose(): void;
  children: ReactNode;
}

/**
 * Details beside a list, which stays usable. Render it as the last child of a flex row; on narrow screens it
 * lies over the page. Esc closes it and the focus goes back to where it was.
 */
export function SidePanel({ title, badge, actions, onClose, children }: SidePanelProps) {
  const titleId = useId();
  const panel = useRef<HTMLElement>(null);
  useHotkeys({ Escape: onClose });

  useEffect(() => {
    const opener = document.activeElement;
    panel.current?.focus();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) {
        opener.focus({ preventScroll: true });
      }
    };
  }, []);

  return (
    <Panel ref={panel} tabIndex={-1} aria-labelledby={titleId}>
      <Box sx={{ px: 2, py: 1.5, borderBottom: hairline }}>
        <PanelHeading id={titleId} title={title} badge={badge} onClose={onClose} />
        {actions && <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>{actions}</Box>}
      </Box>
      <Box sx={{ flex: 1, p: 2, overflowY: 'auto', position: 'relative' }}>{children}</Box>
    </Panel>
  );
}
