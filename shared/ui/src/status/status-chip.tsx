import { styled } from '@mui/material/styles';
import { unstable_memoTheme as memoTheme } from '@mui/material/utils';
import type { LucideIcon } from 'lucide-react';
import { color, radius, type Tone } from '../theme/tokens';

const Chip = styled('span')(
  memoTheme(({ theme }) => ({
    ...theme.typography.caption,
    display: 'inline-flex',
    alignItems: 'center',
    flexShrink: 0,
    gap: 4,
    padding: '3px 8px 3px 6px',
    borderRadius: radius.chip,
    fontWeight: 500,
    whiteSpace: 'nowrap',
    verticalAlign: 'middle',
  })),
);

export interface StatusLook {
  tone: Tone;
  icon: LucideIcon;
  label: string;
}

/** A status is always colour, icon and word, so that none of the three has to be enough. */
export function StatusChip({ tone, icon: Icon, label }: StatusLook) {
  const { text, background } = color.status[tone];
  return (
    <Chip style={{ color: text, backgroundColor: background }}>
      <Icon aria-hidden size="1.1em" strokeWidth={2.25} />
      {label}
    </Chip>
  );
}
