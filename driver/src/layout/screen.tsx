import { Box, color, hairline, IconButton, Typography } from '@kerbside/ui';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { OutboxStatus } from '../outbox/outbox-status';

interface ScreenProps {
  title: string;
  subtitle?: string;
  onBack?(): void;
  /** Stays at the bottom, under the thumb. */
  actions?: ReactNode;
  children: ReactNode;
}

const column = { boxSizing: 'border-box', width: '100%', maxWidth: 560, mx: 'auto', px: 2 } as const;
const stack = { display: 'flex', flexDirection: 'column' } as const;

export function Screen({ title, subtitle, onBack, actions, children }: ScreenProps) {
  const { t } = useTranslation('driver');
  const heading = useRef<HTMLHeadingElement>(null);
  // Tells a screen reader that the screen has changed.
  useEffect(() => heading.current?.focus(), []);

  return (
    <Box sx={{ ...stack, height: '100dvh', overflowWrap: 'anywhere' }}>
      <title>{t('pageTitle', { title })}</title>
      <Box component="header" sx={{ bgcolor: color.surface, borderBottom: hairline }}>
        <Box sx={{ ...column, display: 'flex', alignItems: 'center', gap: 1, minHeight: 64 }}>
          {onBack && (
            <IconButton aria-label={t('back')} onClick={onBack} sx={{ ml: -1.5, mr: -1, color: color.text }}>
              <ArrowLeft />
            </IconButton>
          )}
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Typography ref={heading} tabIndex={-1} variant="h1" noWrap sx={{ '&&': { outline: 0 } }}>
              {title}
            </Typography>
            {subtitle && (
              <Typography noWrap sx={{ mt: -0.5, color: color.textSecondary }}>
                {subtitle}
              </Typography>
            )}
          </Box>
          <OutboxStatus />
        </Box>
      </Box>
      <Box component="main" sx={{ flex: 1, overflowY: 'auto', position: 'relative' }}>
        <Box sx={{ ...column, ...stack, gap: 2, py: 2, minHeight: '100%' }}>{children}</Box>
      </Box>
      {actions && (
        <Box component="footer" sx={{ bgcolor: color.surface, borderTop: hairline }}>
          <Box sx={{ ...column, ...stack, gap: 1, pt: 1.5, pb: 'max(12px, env(safe-area-inset-bottom))' }}>
            {actions}
          </Box>
        </Box>
      )}
    </Box>
  );
}
