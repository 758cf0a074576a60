import { Box, color, hairline, Typography } from '@kerbside/ui';
import type { ReactNode } from 'react';

const column = { display: 'flex', flexDirection: 'column', flex: 1, minWidth: 0, minHeight: 0 } as const;

/** The rest of the page: a table, or the state that stands in for it, and perhaps a side panel. */
export function ListLayout({ panel, children }: { panel?: ReactNode; children: ReactNode }) {
  return (
    <Box sx={{ display: 'flex', flex: 1, minHeight: 240, borderTop: hairline }}>
      <Box sx={{ ...column, '& > table': { borderTop: 0 } }}>{children}</Box>
      {panel}
    </Box>
  );
}

/** A row on a phone. */
export function TwoLines({
  title,
  figure,
  detail,
}: {
  title: ReactNode;
  figure?: ReactNode;
  detail: ReactNode;
}) {
  return (
    <Box sx={{ width: '100%', minWidth: 0 }}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', alignItems: 'center', gap: 1 }}>
        <Typography variant="subtitle2" component="span" noWrap>
          {title}
        </Typography>
        {figure}
      </Box>
      <Typography variant="body2" noWrap sx={{ color: color.textSecondary }}>
        {detail}
      </Typography>
    </Box>
  );
}
