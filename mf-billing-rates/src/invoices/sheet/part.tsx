import { Box, color, Typography } from '@kerbside/ui';
import { type ReactNode, useId } from 'react';

/** A titled part of an invoice's page. */
export function Part({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}) {
  const titleId = useId();
  return (
    <Box
      component="section"
      aria-labelledby={titleId}
      sx={{ minWidth: 0, overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}
    >
      <Box sx={{ display: 'flex', alignItems: 'baseline', gap: 1.5, mb: 0.5 }}>
        <Typography id={titleId} variant="subtitle2" component="h2" sx={{ color: color.textSecondary }}>
          {title}
        </Typography>
        {action}
      </Box>
      {children}
    </Box>
  );
}
