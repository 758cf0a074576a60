import { Box, color, hairline, IconButton, radius, styled, Typography, useHotkeys } from '@kerbside/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export const SUMMARY_PIXELS = 320;

const Card = styled('section')(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 8,
  padding: '8px 16px 16px',
  border: `1px solid ${color.inputBorder}`,
  borderRadius: radius.dialog,
  backgroundColor: color.surface,
  overflowY: 'auto',
  pointerEvents: 'auto',
  '& dl': { gridTemplateColumns: '88px minmax(0, 1fr)' },
  [theme.breakpoints.up('lg')]: { border: hairline, width: SUMMARY_PIXELS, maxWidth: '100%' },
}));

interface SummaryCardProps {
  label: string;
  title: ReactNode;
  badge: ReactNode;
  onClose(): void;
  children: ReactNode;
}

/** What is selected on the map. Esc closes it. */
export function SummaryCard({ label, title, badge, onClose, children }: SummaryCardProps) {
  const { t } = useTranslation('ui');
  useHotkeys({ Escape: onClose });
  return (
    <Card aria-label={label}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Typography variant="h3" component="h2" sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          {title}
        </Typography>
        {badge}
        <IconButton aria-label={t('close')} onClick={onClose} sx={{ ml: 'auto', mr: -1, flexShrink: 0 }}>
          <X />
        </IconButton>
      </Box>
      {children}
    </Card>
  );
}
