import { Box, color, hairline, Typography } from '@kerbside/ui';
import { type ReactNode, useId } from 'react';

interface SettingsSectionProps {
  title: string;
  description?: ReactNode;
  /** Puts the content under the heading, for a table. */
  isWide?: boolean;
  children: ReactNode;
}

/** What some settings are for, beside their fields. */
export function SettingsSection({ title, description, isWide, children }: SettingsSectionProps) {
  const titleId = useId();
  return (
    <Box
      component="section"
      aria-labelledby={titleId}
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: isWide ? undefined : '280px minmax(0, 1fr)' },
        columnGap: 6,
        rowGap: 2,
        py: 3,
        '& + &': { borderTop: hairline },
      }}
    >
      <div>
        <Typography id={titleId} variant="h2">
          {title}
        </Typography>
        {description && (
          <Typography variant="body2" component="div" sx={{ mt: 0.5, color: color.textSecondary }}>
            {description}
          </Typography>
        )}
      </div>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', alignContent: 'start', gap: 2 }}>
        {children}
      </Box>
    </Box>
  );
}
