import { ThemeProvider } from '@emotion/react';
import type { ReactNode } from 'react';
import { createKerbsideTheme } from './create-kerbside-theme';

const touch = createKerbsideTheme('touch');

/** Draws a part of a desk's page at a phone's sizes. Its colours still follow the page's scheme. */
export function TouchTheme({ children }: { children: ReactNode }) {
  return <ThemeProvider theme={touch}>{children}</ThemeProvider>;
}
