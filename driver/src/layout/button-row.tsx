import { Box } from '@kerbside/ui';
import type { ReactNode } from 'react';

export function ButtonRow({ children }: { children: ReactNode }) {
  return <Box sx={{ display: 'flex', gap: 1, '& > *': { flex: '1 1 auto', px: 1 } }}>{children}</Box>;
}
