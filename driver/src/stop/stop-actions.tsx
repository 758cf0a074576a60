import type { DriverDay, DriverStop } from '@kerbside/domain/driver/driver-day';
import { Button } from '@kerbside/ui';
import { Check, MapPin, Truck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonRow } from '../layout/button-row';
import { MainButton } from '../layout/main-button';
import { hrefOf } from '../navigation/route';
import { NotStoredAlert } from '../outbox/not-stored-alert';
import { useRecord } from '../outbox/use-record';
import { usePosition } from '../position/position-context';

interface StopActionsProps {
  day: DriverDay;
  stop: DriverStop;
  /** Also offers both outcomes before the van has set off, for a stop that it is already at. */
  showAll?: boolean;
}

/** The next thing to do for an open stop, as the main button, with its alternatives above. */
export function StopActions({ day, stop, showAll = false }: StopActionsProps) {
  const { t } = useTranslation('driver');
  const { record, isSaving, hasFailed } = useRecord();
  const { here } = usePosition();
  const { id, type } = stop;
  const isHeading = stop.status === 'head_to_delivery';
  const arrival = stop.arrived_at ? 'off' : day.pod[type].arrival;
  const completeHref = hrefOf({ screen: 'complete', id });

  async function arrive() {
    const isStored = await record({ kind: 'arrive', job_id: id, payload: { location: here() } });
    // Where arriving is a must it also opens the form, so that it costs no tap.
    if (isStored && arrival === 'required') location.assign(completeHref);
  }

  function mainButton() {
    if (!isHeading) {
      const headTo = () => record({ kind: 'head_to', job_id: id, payload: {} });
      return (
        <MainButton onClick={headTo} disabled={isSaving} startIcon={<Truck />}>
          {t('stop.headTo')}
        </MainButton>
      );
    }
    return arrival === 'required' ? (
      <MainButton onClick={arrive} disabled={isSaving} startIcon={<MapPin />}>
        {t('stop.arrive')}
      </MainButton>
    ) : (
      <MainButton href={completeHref} startIcon={<Check />}>
        {t(`${type}.complete`)}
      </MainButton>
    );
  }

  return (
    <>
      {hasFailed && <NotStoredAlert />}
      {(isHeading || showAll) && (
        <ButtonRow>
          <Button color="error" href={hrefOf({ screen: 'fail', id })}>
            {t(`${type}.fail`)}
          </Button>
          {arrival === (isHeading ? 'optional' : 'required') ? (
            <Button onClick={arrive} disabled={isSaving}>
              {t('stop.arrive')}
            </Button>
          ) : (
            !isHeading && <Button href={completeHref}>{t('stop.completeNow')}</Button>
          )}
        </ButtonRow>
      )}
      {mainButton()}
    </>
  );
}
