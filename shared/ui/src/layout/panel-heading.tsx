import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface PanelHeadingProps {
  /** The title's id, for `aria-labelledby`. */
  id?: string;
  title: ReactNode;
  /** Beside the title, such as a status chip. */
  badge?: ReactNode;
  /** A card's is smaller than a panel's. */
  size?: 'panel' | 'card';
  onClose(): void;
}

/** The first row of a panel or a card: its title, a badge and the button that closes it. */
export function PanelHeading({ id, title, badge, size = 'panel', onClose }: PanelHeadingProps) {
  const { t } = useTranslation('ui');
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
      <Typography
        id={id}
        variant={size === 'card' ? 'h3' : 'h2'}
        component="h2"
        sx={{ minWidth: 0, overflowWrap: 'anywhere' }}
      >
        {title}
      </Typography>
      {badge}
      <IconButton aria-label={t('close')} onClick={onClose} sx={{ ml: 'auto', mr: -1, flexShrink: 0 }}>
        <X />
      </IconButton>
    </Box>
  );
}
