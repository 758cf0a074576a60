import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { Box, color } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useDayFormats } from '../day/use-day-formats';

/** The live time where there is one, and else the planned. */
export function StopEta({ stop: { live_eta, eta_time, is_expected_late } }: { stop: DriverStop }) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const time = live_eta ? format.time(live_eta) : eta_time?.slice(0, 5);
  if (!time) return null;
  return (
    <Box
      component="span"
      sx={is_expected_late ? { fontWeight: 500, color: color.status.late.text } : undefined}
    >
      {t(is_expected_late ? 'stop.lateEta' : 'stop.eta', { time })}
    </Box>
  );
}
