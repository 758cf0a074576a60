import { createTheme, type PaletteOptions, type Theme } from '@mui/material/styles';
import type { CSSProperties } from 'react';
import { controlStyles } from './control-styles';
import { surfaceStyles } from './surface-styles';
import { breakpoints, type ColorTokens, colorValues, fontFamily, motionMs, size } from './tokens';

declare module '@mui/material/styles' {
  interface Palette {
    token: ColorTokens;
  }
  interface PaletteOptions {
    token?: ColorTokens;
  }
  interface TypographyVariants {
    figure: CSSProperties;
    mono: CSSProperties;
  }
  interface TypographyVariantsOptions {
    figure?: CSSProperties;
    mono?: CSSProperties;
  }
}

declare module '@mui/material/Typography' {
  interface TypographyPropsVariantOverrides {
    figure: true;
    mono: true;
  }
}

/** `touch` is for a phone held in one hand: 48 px targets and 16 px text. */
export type Density = 'desk' | 'touch';

function palette(token: ColorTokens): PaletteOptions {
  const role = (main: string) => ({ main, contrastText: token.onAccent });
  return {
    token,
    primary: role(token.accent),
    secondary: role(token.textSecondary),
    error: role(token.status.failed.text),
    warning: role(token.status.late.text),
    info: role(token.status.underWay.text),
    success: role(token.status.completed.text),
    background: { default: token.canvas, paper: token.surface },
    text: { primary: token.text, secondary: token.textSecondary },
    divider: token.divider,
    action: { hover: token.hover, selected: token.selected, active: token.textSecondary },
  };
}

function text(sizePixels: number, linePixels: number, fontWeight = 400) {
  return { fontSize: `${sizePixels / 16}rem`, lineHeight: linePixels / sizePixels, fontWeight };
}

function typography(density: Density) {
  const touch = density === 'touch';
  const body = touch ? text(16, 24) : text(14, 20);
  const dense = touch ? body : text(13, 20);
  const strong = { ...body, fontWeight: 600 };
  return {
    fontFamily: fontFamily.sans,
    fontWeightBold: 600,
    h1: { ...text(20, 28, 600), letterSpacing: '-0.01em' },
    h2: text(16, 24, 600),
    h3: strong,
    h4: strong,
    h5: strong,
    h6: strong,
    subtitle1: { ...body, fontWeight: 500 },
    subtitle2: { ...dense, fontWeight: 500 },
    body1: body,
    body2: dense,
    caption: touch ? body : text(12, 16),
    button: { ...dense, fontWeight: 500, textTransform: 'none' as const },
    figure: { ...text(28, 32, 600), letterSpacing: '-0.02em' },
    mono: { fontFamily: fontFamily.mono, fontWeight: 400 },
  };
}

export function createKerbsideTheme(density: Density): Theme {
  const { fast, slow } = motionMs;
  return createTheme({
    cssVariables: { cssVarPrefix: 'kb', colorSchemeSelector: 'data-color-scheme' },
    colorSchemes: {
      light: { palette: palette(colorValues.light) },
      dark: { palette: palette(colorValues.dark) },
    },
    breakpoints: { values: breakpoints },
    shape: { borderRadius: 6 },
    typography: typography(density),
    transitions: {
      duration: {
        shortest: fast,
        shorter: fast,
        short: fast,
        standard: slow,
        complex: slow,
        enteringScreen: slow,
        leavingScreen: fast,
      },
    },
    components: {
      ...controlStyles(density === 'touch' ? size.touchTarget : size.control),
      ...surfaceStyles,
    },
  });
}
