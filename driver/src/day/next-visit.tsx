import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { Button } from '@kerbside/ui';
import { ArrowLeftRight, ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { HandOverCard } from '../hand-over/hand-over-card';
import { MainButton } from '../layout/main-button';
import { hrefOf } from '../navigation/route';
import { PickUpActions } from '../pick-up/pick-up-actions';
import { PickUpCard } from '../pick-up/pick-up-card';
import { StopActions } from '../stop/stop-actions';
import { StopCard } from '../stop/stop-card';
import type { Visit } from './arrange-day';

export function VisitCard({ visit }: { visit: Visit }) {
  const { t } = useTranslation('driver');
  if (visit.kind === 'hand_over') return <HandOverCard handOver={visit.handOver} />;
  const { stop } = visit;
  const Card = visit.kind === 'pick_up' ? PickUpCard : StopCard;
  return (
    <Card stop={stop}>
      <Button
        variant="text"
        href={hrefOf({ screen: 'stop', id: stop.id })}
        endIcon={<ChevronRight />}
        sx={{ my: -1 }}
      >
        {t('day.details', { count: stop.items.length })}
      </Button>
    </Card>
  );
}

export function VisitActions({ day, visit }: { day: DriverDay; visit: Visit }) {
  const { t } = useTranslation('driver');
  if (visit.kind === 'hand_over') {
    return (
      <MainButton
        href={hrefOf({ screen: 'hand-over', id: visit.handOver.id })}
        startIcon={<ArrowLeftRight />}
      >
        {t('handOver.open')}
      </MainButton>
    );
  }
  return visit.kind === 'pick_up' ? (
    <PickUpActions stop={visit.stop} />
  ) : (
    <StopActions day={day} stop={visit.stop} />
  );
}
