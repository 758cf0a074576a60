import { color, hairline, radius, styled } from '@kerbside/ui';

export const PALETTE_KEY = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl+K';

export const Key = styled('kbd')(({ theme }) => ({
  ...theme.typography.caption,
  minWidth: 20,
  padding: '1px 5px',
  border: hairline,
  borderRadius: radius.chip,
  textAlign: 'center',
  color: color.textSecondary,
  backgroundColor: color.canvas,
}));
