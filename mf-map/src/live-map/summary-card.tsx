import { color, hairline, PanelHeading, radius, styled, useHotkeys } from '@kerbside/ui';
import type { ReactNode } from 'react';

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
  useHotkeys({ Escape: onClose });
  return (
    <Card aria-label={label}>
      <PanelHeading size="card" title={title} badge={badge} onClose={onClose} />
      {children}
    </Card>
  );
}
