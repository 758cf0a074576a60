import type { DriverDay, DriverHandOver } from '@kerbside/domain/driver/driver-day';
import { useTranslation } from 'react-i18next';
import { LineList } from '../layout/line-list';
import { MainButton } from '../layout/main-button';
import { Screen } from '../layout/screen';
import { DAY, goBack, replaceRoute } from '../navigation/route';
import { NotStoredAlert } from '../outbox/not-stored-alert';
import { useRecord } from '../outbox/use-record';
import { countParcels } from '../parcels/find-parcel';
import { ParcelScanner } from '../parcels/parcel-scanner';
import { HandOverCard } from './hand-over-card';

/** The taker may scan the parcels across. Neither driver has to. */
export function HandOverScreen({ day, handOver }: { day: DriverDay; handOver: DriverHandOver }) {
  const { t } = useTranslation('driver');
  const { record, isSaving, hasFailed } = useRecord();
  const isTaking = handOver.side === 'take' && !handOver.done_at;

  async function confirm() {
    if (await record({ kind: 'hand_over', job_id: null, payload: { hand_over_id: handOver.id } }))
      replaceRoute(DAY);
  }

  const lines = handOver.consignments.map(({ job_id, do_number, parcel_count: count }) => {
    const stop = isTaking ? day.stops.find(({ id }) => id === job_id) : undefined;
    const figure = stop
      ? t('day.progress', { number: countParcels([stop]).loaded, total: count })
      : t('stop.parcels', { count });
    return { key: job_id, code: do_number, text: stop?.address, figure };
  });
  const actions = (
    <>
      {hasFailed && <NotStoredAlert />}
      <MainButton disabled={isSaving} onClick={confirm}>
        {t('handOver.confirm')}
      </MainButton>
    </>
  );

  return (
    <Screen title={t('handOver.title')} onBack={goBack} actions={!handOver.done_at && actions}>
      <HandOverCard handOver={handOver} />
      {isTaking && <ParcelScanner day={day} />}
      <LineList title={t('handOver.parcels')} lines={lines} />
    </Screen>
  );
}
