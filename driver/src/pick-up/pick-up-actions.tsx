import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { Button } from '@kerbside/ui';
import { Check, Truck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonRow } from '../layout/button-row';
import { MainButton } from '../layout/main-button';
import { hrefOf } from '../navigation/route';
import { NotStoredAlert } from '../outbox/not-stored-alert';
import { useRecord } from '../outbox/use-record';

/** As a stop's own actions, for its pick-up. */
export function PickUpActions({ stop, showAll = false }: { stop: DriverStop; showAll?: boolean }) {
  const { t } = useTranslation('driver');
  const { record, isSaving, hasFailed } = useRecord();
  const isHeading = stop.pick_up?.stage === 'heading';
  const headTo = () => record({ kind: 'pick_up', job_id: stop.id, payload: { step: 'head_to' } });
  const confirmHref = hrefOf({ screen: 'pick-up', id: stop.id });

  return (
    <>
      {hasFailed && <NotStoredAlert />}
      {(isHeading || showAll) && (
        <ButtonRow>
          <Button color="error" href={hrefOf({ screen: 'fail-pick-up', id: stop.id })}>
            {t('pickUp.fail')}
          </Button>
          {!isHeading && <Button href={confirmHref}>{t('pickUp.now')}</Button>}
        </ButtonRow>
      )}
      {isHeading ? (
        <MainButton href={confirmHref} startIcon={<Check />}>
          {t('pickUp.complete')}
        </MainButton>
      ) : (
        <MainButton onClick={headTo} disabled={isSaving} startIcon={<Truck />}>
          {t('pickUp.headTo')}
        </MainButton>
      )}
    </>
  );
}
