import { ButtonBase, color, styled } from '@kerbside/ui';

/** One choice in a dropdown: an optional icon, and its text in a `span`. */
export const MenuRow = styled(ButtonBase)(({ theme }) => ({
  ...theme.typography.body2,
  justifyContent: 'start',
  flexShrink: 0,
  gap: 8,
  width: '100%',
  minHeight: 32,
  padding: '0 12px',
  textAlign: 'left',
  '&:hover': { backgroundColor: color.hover },
  '&:disabled': { opacity: 0.5 },
  '&.Mui-focusVisible': { outlineOffset: -2 },
  '& svg': { flexShrink: 0, width: 14, height: 14, color: color.textSecondary },
  '& span': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
}));
