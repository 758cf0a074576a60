import type { DriverDay, DriverStop } from '@kerbside/domain/driver/driver-day';
import { EmptyState } from '@kerbside/ui';
import { MapPinOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { OfficeChanges } from '../changes/office-changes';
import { MainButton } from '../layout/main-button';
import { Screen } from '../layout/screen';
import { DAY, goBack, replaceRoute } from '../navigation/route';
import { PickUpActions } from '../pick-up/pick-up-actions';
import { PickUpCard } from '../pick-up/pick-up-card';
import { OutcomeAlert } from '../undo/outcome-alert';
import { isOpen, needsPickUp } from './describe-stop';
import { ItemList } from './item-summary';
import { StopActions } from './stop-actions';
import { StopCard } from './stop-card';
import { StopDetails } from './stop-details';

export function StopScreen({ day, stop }: { day: DriverDay; stop: DriverStop }) {
  const { t } = useTranslation('driver');
  const actions = needsPickUp(stop) ? (
    <PickUpActions stop={stop} showAll />
  ) : (
    <StopActions day={day} stop={stop} showAll />
  );
  return (
    <Screen title={t(`domain:jobTypes.${stop.type}`)} onBack={goBack} actions={isOpen(stop) && actions}>
      {!isOpen(stop) && <OutcomeAlert stop={stop} />}
      <OfficeChanges jobId={stop.id} />
      {needsPickUp(stop) && <PickUpCard stop={stop} />}
      <StopCard stop={stop} />
      <StopDetails stop={stop} />
      <ItemList stop={stop} />
    </Screen>
  );
}

export function MissingStopScreen() {
  const { t } = useTranslation('driver');
  return (
    <Screen
      title={t('stop.missing.screen')}
      actions={<MainButton onClick={() => replaceRoute(DAY)}>{t('stop.missing.back')}</MainButton>}
    >
      <EmptyState
        role="alert"
        icon={MapPinOff}
        title={t('stop.missing.title')}
        description={t('stop.missing.description')}
      />
    </Screen>
  );
}
