import type { ThemeOptions } from '@mui/material/styles';
import { color, focusRing, radius, size } from './tokens';

const insetFocusRing = { ...focusRing, outlineOffset: -2 };

export function controlStyles(height: number): ThemeOptions['components'] {
  const touch = height > size.control;
  const iconSize = touch ? 20 : 16;
  const icon = { '& .lucide': { width: iconSize, height: iconSize, flexShrink: 0 } };
  return {
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
    },
    MuiButton: {
      defaultProps: { variant: 'outlined', disableElevation: true },
      styleOverrides: {
        root: {
          ...icon,
          minHeight: height,
          minWidth: height,
          padding: touch ? '0 16px' : '0 12px',
          whiteSpace: touch ? 'normal' : 'nowrap',
          variants: [
            {
              props: { variant: 'outlined' },
              style: { backgroundColor: color.surface, borderColor: color.divider },
            },
            {
              props: { variant: 'outlined', color: 'primary' },
              style: {
                color: color.text,
                '&:hover': { backgroundColor: color.hover, borderColor: color.inputBorder },
              },
            },
            { props: { variant: 'text' }, style: { padding: '0 8px' } },
            {
              props: { size: 'large' },
              style: { minHeight: height + 8, fontSize: touch ? '1.125rem' : '0.875rem', fontWeight: 600 },
            },
          ],
        },
        startIcon: { marginLeft: -2, marginRight: 6 },
        endIcon: { marginLeft: 6, marginRight: -2 },
      },
    },
    MuiIconButton: {
      styleOverrides: {
        root: {
          ...icon,
          width: height,
          height,
          padding: 0,
          borderRadius: radius.control,
          '&:hover': { backgroundColor: color.hover, color: color.text },
        },
        sizeSmall: touch ? {} : { width: 24, height: 24 },
      },
    },
    MuiInputBase: {
      styleOverrides: {
        root: {
          ...icon,
          minHeight: height,
          gap: 6,
          padding: '0 10px',
          border: `1px solid ${color.inputBorder}`,
          borderRadius: radius.control,
          backgroundColor: color.surface,
          '& > .lucide': { color: color.textSecondary },
          '&.Mui-focused': { ...focusRing, outlineOffset: -1 },
          '&.Mui-error': { borderColor: color.status.failed.text, outlineColor: color.status.failed.text },
          '&.Mui-disabled': { backgroundColor: color.canvas, borderColor: color.divider },
        },
        input: {
          padding: '5px 0',
          '&:focus-visible': { outline: 0 },
          '&::placeholder': { color: color.textSecondary, opacity: 1 },
          '&.Mui-disabled': { WebkitTextFillColor: color.textSecondary },
        },
      },
    },
    MuiMenuItem: {
      styleOverrides: {
        root: ({ theme }) => ({
          ...theme.typography.body2,
          ...icon,
          gap: 8,
          padding: '0 8px',
          borderRadius: radius.chip,
          minHeight: height,
          [theme.breakpoints.up('sm')]: { minHeight: height },
          '&.Mui-focusVisible': { ...insetFocusRing, backgroundColor: color.hover },
          '&.Mui-selected': { backgroundColor: color.selected },
        }),
      },
    },
    MuiLink: { defaultProps: { underline: 'always' }, styleOverrides: { root: { textUnderlineOffset: 2 } } },
  };
}
