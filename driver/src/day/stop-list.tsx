import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import { Box, ButtonBase, color, Typography } from '@kerbside/ui';
import { ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { cardList, Section } from '../layout/section';
import { hrefOf } from '../navigation/route';
import { cashDue, recipientOf } from '../stop/describe-stop';
import { StopChip } from '../stop/stop-chip';
import { useDayFormats } from './use-day-formats';

export function StopList({ title, stops }: { title: string; stops: DriverStop[] }) {
  const { t } = useTranslation('driver');
  if (stops.length === 0) return null;
  return (
    <Section title={title} aside={t('day.stops', { count: stops.length })}>
      <Box component="ul" sx={cardList}>
        {stops.map((stop) => (
          <li key={stop.id}>
            <StopRow stop={stop} />
          </li>
        ))}
      </Box>
    </Section>
  );
}

const row = {
  display: 'flex',
  gap: 1,
  py: 1.5,
  pl: 2,
  pr: 1,
  '&:active': { bgcolor: color.hover },
  '&.Mui-focusVisible': { outlineOffset: -2 },
};

function StopRow({ stop }: { stop: DriverStop }) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const isDone = isOutcome(stop.status);
  const cash = cashDue(stop);
  const facts = isDone
    ? [stop.pod_at && format.time(stop.pod_at), stop.reason ?? stop.received_by_sent_by]
    : [stop.time_window, recipientOf(stop) ?? stop.do_number];

  return (
    <ButtonBase href={hrefOf({ screen: 'stop', jobId: stop.id })} sx={row}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography sx={{ fontWeight: 500 }}>{stop.address}</Typography>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '4px 8px', mt: 0.25 }}>
          {(isDone || stop.type === 'Collection') && <StopChip stop={stop} />}
          <Typography sx={{ color: color.textSecondary }}>{facts.filter(Boolean).join(' · ')}</Typography>
          {cash && !isDone && (
            <Typography sx={{ fontWeight: 500, color: color.status.late.text }}>
              {t('day.cash', { amount: format.money(cash) })}
            </Typography>
          )}
        </Box>
      </Box>
      <ChevronRight aria-hidden size={20} color={color.textSecondary} />
    </ButtonBase>
  );
}
