import { Alert } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../layout/section';
import { findParcel } from '../parcels/find-parcel';
import { Scanner } from '../scan/scanner';
import { signal } from '../scan/signal';
import { type ProofForm, useStepLabel } from './proof-form';

/** Checks that the parcels in the driver's hands are this door's. */
export function DoorScan({ stop, settings, draft, edit }: ProofForm) {
  const { t } = useTranslation('driver');
  const labelOf = useStepLabel(settings);
  const [wrongCode, setWrongCode] = useState<string>();
  const scanned = draft.scanned_parcels ?? [];
  const total = stop.parcels.count;

  function scan(code: string) {
    const found = findParcel([stop], code, () => scanned);
    signal(found ? 'good' : 'bad');
    setWrongCode(found ? undefined : code);
    if (found)
      edit(({ scanned_parcels = [] }) => ({
        scanned_parcels: [...new Set([...scanned_parcels, found.parcel])],
      }));
  }

  return (
    <Section
      title={labelOf('scan', t('proof.scan'))}
      aside={t('day.progress', { number: scanned.length, total })}
    >
      {scanned.length < total ? (
        <Scanner label={t('load.code')} isMain onCode={scan} />
      ) : (
        <Alert severity="success">{t('proof.scanned')}</Alert>
      )}
      {wrongCode && <Alert severity="error">{t('proof.wrongParcel', { code: wrongCode })}</Alert>}
    </Section>
  );
}
