import { Box } from '@kerbside/ui';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { CrumbsProvider } from './crumbs';

/** A page without the dashboard's frame, for people who are not signed in. */
export function BarePage({ children = <Outlet /> }: { children?: ReactNode }) {
  return (
    <CrumbsProvider>
      <Box component="main" sx={{ display: 'flex', flexDirection: 'column', minHeight: '100dvh' }}>
        {children}
      </Box>
    </CrumbsProvider>
  );
}
