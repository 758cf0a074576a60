import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { Box, Button, EmptyState } from '@kerbside/ui';
import { ChevronRight, CircleCheck, Coffee } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Screen } from '../layout/screen';
import { Section } from '../layout/section';
import { hrefOf } from '../navigation/route';
import { OutboxNotices } from '../outbox/outbox-notices';
import { LocationNotice } from '../position/location-notice';
import { StopActions } from '../stop/stop-actions';
import { StopCard } from '../stop/stop-card';
import { arrangeStops } from './arrange-stops';
import { StopList } from './stop-list';
import { useDayFormats } from './use-day-formats';

export function DayScreen({ day }: { day: DriverDay }) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const { next, later, done } = arrangeStops(day.stops);
  const rest = done.length > 0 ? 'finished' : 'empty';

  return (
    <Screen
      title={day.vehicle.name}
      subtitle={format.date(day.date)}
      actions={next && <StopActions stop={next} />}
    >
      <OutboxNotices />
      {next ? (
        <Section
          title={t('day.next')}
          aside={t('day.progress', { number: done.length + 1, total: day.stops.length })}
        >
          <StopCard stop={next}>
            <Button
              variant="text"
              href={hrefOf({ screen: 'stop', jobId: next.id })}
              endIcon={<ChevronRight />}
              sx={{ my: -1 }}
            >
              {t('day.details', { count: next.items.length })}
            </Button>
          </StopCard>
        </Section>
      ) : (
        <Box sx={{ display: 'flex', flex: rest === 'empty' ? 1 : 'none' }}>
          <EmptyState
            icon={rest === 'empty' ? Coffee : CircleCheck}
            title={t(`day.${rest}.title`)}
            description={t(`day.${rest}.description`, { organisation: day.organisation.name })}
          />
        </Box>
      )}
      <LocationNotice />
      <StopList title={t('day.later')} stops={later} />
      <StopList title={t('day.done')} stops={done} />
    </Screen>
  );
}
