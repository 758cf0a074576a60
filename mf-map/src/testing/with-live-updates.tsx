import { useLiveUpdates } from '@kerbside/api';
import type { ReactNode } from 'react';

/** Opens the live socket, as the shell does for every screen. */
export function WithLiveUpdates({ children }: { children: ReactNode }) {
  useLiveUpdates({ linkToken: 'any token' });
  return children;
}
