import { Box, color, hairline, radius, Typography } from '@kerbside/ui';
import { type ReactNode, useId } from 'react';

export const card = { bgcolor: color.surface, border: hairline, borderRadius: radius.dialog } as const;

/** A card of `li` rows. */
export const cardList = {
  ...card,
  m: 0,
  p: 0,
  listStyle: 'none',
  overflow: 'hidden',
  '& > * + *': { borderTop: hairline },
} as const;

interface SectionProps {
  title: string;
  /** Sits opposite the title. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, aside, children }: SectionProps) {
  const id = useId();
  return (
    <Box
      component="section"
      aria-labelledby={id}
      sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1 }}
    >
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 1, color: color.textSecondary }}>
        <Typography id={id} variant="h2" sx={{ color: color.text }}>
          {title}
        </Typography>
        {aside}
      </Box>
      {children}
    </Box>
  );
}
