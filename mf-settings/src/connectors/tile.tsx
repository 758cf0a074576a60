import { Box, color, hairline, radius, Typography } from '@kerbside/ui';
import type { ReactNode } from 'react';

export const tile = { p: 2, border: hairline, borderRadius: radius.dialog } as const;
export const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 } as const;

/** A list of tiles, as many abreast as fit at that width. */
export function Tiles({ minWidth, children }: { minWidth?: number; children: ReactNode }) {
  const gridTemplateColumns = minWidth ? `repeat(auto-fill, minmax(${minWidth}px, 1fr))` : 'minmax(0, 1fr)';
  return (
    <Box
      component="ul"
      sx={{ display: 'grid', gridTemplateColumns, gap: 1.5, m: 0, p: 0, listStyle: 'none' }}
    >
      {children}
    </Box>
  );
}

export function TileTitle({ icon, title, detail }: { icon: ReactNode; title: string; detail: string }) {
  return (
    <Box sx={{ display: 'flex', flex: '1 1 auto', alignItems: 'center', gap: 1.5, minWidth: 0 }}>
      {icon}
      <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography variant="subtitle2" component="h3">
          {title}
        </Typography>
        <Typography variant="caption" component="p" sx={{ color: color.textSecondary }}>
          {detail}
        </Typography>
      </Box>
    </Box>
  );
}
