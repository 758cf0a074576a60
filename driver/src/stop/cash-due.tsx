import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { Box, color, radius, Typography } from '@kerbside/ui';
import { Banknote } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useDayFormats } from '../day/use-day-formats';
import { cashDue } from './describe-stop';

const banner = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1,
  p: 1.5,
  borderRadius: radius.control,
  color: color.status.late.text,
  bgcolor: color.status.late.background,
};

export function CashDue({ stop }: { stop: DriverStop }) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const amount = cashDue(stop);
  if (!amount) return null;
  return (
    <Box sx={banner}>
      <Banknote aria-hidden size={20} />
      <Typography sx={{ mr: 'auto', fontWeight: 500 }}>{t('stop.cash')}</Typography>
      <Typography variant="figure">{format.money(amount)}</Typography>
    </Box>
  );
}
