import { useColorScheme as useMuiColorScheme } from '@mui/material/styles';
import { type ColorScheme, type ColorTokens, colorValues } from './tokens';

export type ColorPreference = ColorScheme | 'system';

interface ColorSchemeState {
  /** What is on screen, with `system` resolved. */
  scheme: ColorScheme;
  /** That scheme's plain values, for drawing on a canvas. */
  colors: ColorTokens;
  preference: ColorPreference;
  setPreference(preference: ColorPreference): void;
}

export function useColorScheme(): ColorSchemeState {
  const { colorScheme, mode = 'system', setMode } = useMuiColorScheme();
  const scheme = colorScheme === 'dark' ? 'dark' : 'light';
  return { scheme, colors: colorValues[scheme], preference: mode, setPreference: setMode };
}
