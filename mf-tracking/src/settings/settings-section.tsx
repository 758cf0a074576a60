import { Box, color, hairline, Typography } from '@kerbside/ui';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';

export function SettingsSection({ name, children }: { name: string; children: ReactNode }) {
  const { t } = useTranslation('mf-tracking');
  const titleId = useId();
  return (
    <Box
      component="section"
      aria-labelledby={titleId}
      sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5, py: 3, '& + &': { borderTop: hairline } }}
    >
      <div>
        <Typography id={titleId} variant="h2">
          {t(`settings.${name}.title`)}
        </Typography>
        <Typography variant="body2" sx={{ mt: 0.5, color: color.textSecondary }}>
          {t(`settings.${name}.description`)}
        </Typography>
      </div>
      {children}
    </Box>
  );
}
