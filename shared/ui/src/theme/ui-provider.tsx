import CssBaseline from '@mui/material/CssBaseline';
import GlobalStyles from '@mui/material/GlobalStyles';
import { ThemeProvider } from '@mui/material/styles';
import { type ReactNode, useMemo } from 'react';
import { ToastProvider } from '../feedback/toast-provider';
import { createKerbsideTheme, type Density } from './create-kerbside-theme';
import { fontFaces } from './font-faces';

interface UiProviderProps {
  density?: Density;
  /** Uses the device's own fonts, which spares a page that is opened once 85 kB. */
  systemFonts?: boolean;
  children: ReactNode;
}

/** Theme, fonts, page reset and toasts. An app mounts one, inside its i18next provider. */
export function UiProvider({ density = 'desk', systemFonts = false, children }: UiProviderProps) {
  const theme = useMemo(() => createKerbsideTheme(density), [density]);
  return (
    <ThemeProvider theme={theme} modeStorageKey="colorScheme" noSsr disableTransitionOnChange>
      <CssBaseline enableColorScheme />
      {!systemFonts && <GlobalStyles styles={fontFaces(density)} />}
      <ToastProvider>{children}</ToastProvider>
    </ThemeProvider>
  );
}
