import type { DriverDay, DriverStop } from '@kerbside/domain/driver/driver-day';
import { Alert } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MainButton } from '../layout/main-button';
import { Screen } from '../layout/screen';
import { Section } from '../layout/section';
import { DAY, goBack, replaceRoute } from '../navigation/route';
import { NotStoredAlert } from '../outbox/not-stored-alert';
import { useRecord } from '../outbox/use-record';
import { countParcels } from '../parcels/find-parcel';
import { ParcelScanner } from '../parcels/parcel-scanner';
import { ReasonField } from '../proof/reason-field';
import { ItemList } from '../stop/item-summary';
import { StopHeading } from '../stop/stop-heading';

interface PickUpScreenProps {
  day: DriverDay;
  stop: DriverStop;
  step: 'complete' | 'fail';
}

/** What there is to take on board, or why it could not be. */
export function PickUpScreen({ day, stop, step }: PickUpScreenProps) {
  const { t } = useTranslation('driver');
  const { record, isSaving, hasFailed } = useRecord();
  const [reason, setReason] = useState('');
  const [hasTried, setHasTried] = useState(false);
  const isFailure = step === 'fail';
  const lacksReason = isFailure && !reason;
  const { loaded, total } = countParcels([stop]);

  async function confirm() {
    setHasTried(true);
    if (lacksReason) return;
    if (await record({ kind: 'pick_up', job_id: stop.id, payload: { step, reason: reason || null } }))
      replaceRoute(DAY);
  }

  const actions = (
    <>
      {hasTried && lacksReason && <Alert severity="error">{t('proof.missing.reason')}</Alert>}
      {hasFailed && <NotStoredAlert />}
      <MainButton color={isFailure ? 'error' : 'primary'} disabled={isSaving} onClick={confirm}>
        {t(isFailure ? 'proof.confirmFailure' : 'pickUp.confirm')}
      </MainButton>
    </>
  );

  return (
    <Screen title={t(`pickUp.${step}`)} onBack={goBack} actions={actions}>
      <StopHeading code={stop.do_number} address={stop.pick_up_address} />
      {isFailure ? (
        <ReasonField reasons={day.failure_reasons.Collection} value={reason} onChange={setReason} />
      ) : (
        <Section
          title={t('proof.optional', { label: t('proof.scan') })}
          aside={t('day.progress', { number: loaded, total })}
        >
          <ParcelScanner day={day} />
        </Section>
      )}
      {!isFailure && <ItemList stop={stop} />}
    </Screen>
  );
}
