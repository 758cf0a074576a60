import { Link } from '@kerbside/ui';
import type { ReactNode } from 'react';
import { Link as RouterLink, useLocation } from 'react-router-dom';

/** A link between sign-in pages, which keeps the remembered target. */
export function StepLink({ to, children }: { to: string; children: ReactNode }) {
  return (
    <Link component={RouterLink} to={to} state={useLocation().state}>
      {children}
    </Link>
  );
}
