import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { fieldAt } from '@kerbside/domain/job-settings/field-settings';
import { Box, color, Link } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { cardList, Section } from '../layout/section';
import { useStopFields } from './use-stop-fields';

/** The fields that the office shows to drivers, beyond those on the stop's card. */
export function StopDetails({ stop }: { stop: DriverStop }) {
  const { t } = useTranslation('driver');
  const details = useStopFields(stop).list(stop.details);
  if (details.length === 0) return null;
  return (
    <Section title={t('stop.details')}>
      <Box component="dl" sx={cardList}>
        {details.map(({ path, label, value }) => (
          <Box key={path} sx={{ display: 'flex', justifyContent: 'space-between', gap: 2, px: 2, py: 1.5 }}>
            <Box component="dt" sx={{ flexShrink: 0, maxWidth: '50%', color: color.textSecondary }}>
              {label}
            </Box>
            <Box component="dd" sx={{ m: 0, minWidth: 0, textAlign: 'right', whiteSpace: 'pre-line' }}>
              {fieldAt(path).type === 'url' ? (
                <Link href={value} target="_blank" rel="noreferrer">
                  {value}
                </Link>
              ) : (
                value
              )}
            </Box>
          </Box>
        ))}
      </Box>
    </Section>
  );
}
