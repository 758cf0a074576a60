import type { DriverDay, ParcelOwner } from '@kerbside/domain/driver/driver-day';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import { Alert, Typography } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { numberStops } from '../day/arrange-day';
import { useDayFormats } from '../day/use-day-formats';
import { useRecord } from '../outbox/use-record';
import { usePhoneState } from '../phone/phone-context';
import { Scanner } from '../scan/scanner';
import { signal } from '../scan/signal';
import { driverClient } from '../server/driver-client';
import { findParcel, stopsToLoad } from './find-parcel';

interface Verdict {
  severity: 'success' | 'info' | 'error';
  title: string;
  detail?: string;
}

/** Scans parcels onto the van, and says at once when one does not belong on it. */
export function ParcelScanner({ day }: { day: DriverDay }) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const { session } = usePhoneState();
  const { record } = useRecord();
  const [verdict, setVerdict] = useState<Verdict>();

  function tell(told: Verdict) {
    signal(told.severity === 'error' ? 'bad' : 'good');
    setVerdict(told);
  }

  function explain(owner: ParcelOwner | null): string {
    if (!owner) return t('load.owner.unknown');
    if (owner.date !== day.date) return t('load.owner.otherDay', { date: format.date(owner.date) });
    if (!owner.vehicle_name) return t('load.owner.nobody');
    if (owner.vehicle_name !== day.vehicle.name)
      return t('load.owner.otherVan', { vehicle: owner.vehicle_name });
    return t('load.owner.askOffice', { status: t(`domain:statuses.${owner.status}`) });
  }

  async function refuse(code: string) {
    const warning: Verdict = {
      severity: 'error',
      title: t('load.wrongVan'),
      detail: t('load.notListed', { code }),
    };
    tell(warning);
    // The warning needs no signal. Whose parcel it is does.
    const found = session && (await driverClient.parcel(session.secret, code).catch(() => null));
    if (!found) return;
    const detail = `${warning.detail} ${explain(found.owner)}`;
    setVerdict((shown) => (shown === warning ? { ...warning, detail } : shown));
  }

  async function scan(code: string) {
    // A collection or a finished job may share a delivery's number.
    const found = findParcel(
      [...stopsToLoad(day.stops), ...day.stops],
      code,
      ({ parcels }) => parcels.loaded,
    );
    if (!found) return refuse(code);
    const { stop, parcel } = found;
    const facts = {
      job: stop.do_number,
      parcel,
      total: stop.parcels.count,
      number: numberStops(day).get(stop.id),
    };
    const detail = t(facts.total > 1 ? 'load.parcelOf' : 'load.parcel', facts);
    if (isOutcome(stop.status)) return tell({ severity: 'error', title: t('load.finished'), detail });
    if (stop.parcels.loaded.includes(parcel))
      return tell({ severity: 'info', title: t('load.again'), detail });
    const isStored = await record({ kind: 'load', job_id: stop.id, payload: { parcel } });
    tell(
      isStored
        ? { severity: 'success', title: t('load.loaded'), detail }
        : { severity: 'error', title: t('outbox.cannotStore') },
    );
  }

  return (
    <>
      <Scanner label={t('load.code')} isMain onCode={scan} />
      {verdict && (
        <Alert severity={verdict.severity}>
          <Typography sx={{ fontWeight: 600 }}>{verdict.title}</Typography>
          {verdict.detail}
        </Alert>
      )}
    </>
  );
}
