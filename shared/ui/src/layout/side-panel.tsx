import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useHotkeys } from '../controls/use-hotkeys';
import { color, hairline, size } from '../theme/tokens';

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
  const { t } = useTranslation('ui');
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
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
          <Typography id={titleId} variant="h2" sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
            {title}
          </Typography>
          {badge}
          <IconButton aria-label={t('close')} onClick={onClose} sx={{ ml: 'auto', mr: -1, flexShrink: 0 }}>
            <X />
          </IconButton>
        </Box>
        {actions && <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>{actions}</Box>}
      </Box>
      <Box sx={{ flex: 1, p: 2, overflowY: 'auto', position: 'relative' }}>{children}</Box>
    </Panel>
  );
}
