import { Button, EmptyState } from '@kerbside/ui';
import { CloudOff, Link2, Link2Off, Truck } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MainButton } from '../layout/main-button';
import { Screen } from '../layout/screen';
import { DAY, replaceRoute } from '../navigation/route';
import { usePhone, usePhoneState } from '../phone/phone-context';
import { Refusal } from '../server/driver-client';

type Step = { name: 'asking' | 'pairing' | 'offline' } | { name: 'refused'; message: string };

const ICONS = { asking: Truck, pairing: Link2, offline: CloudOff, refused: Link2Off };

/** Opened from the dashboard's one-time QR code. A phone that is at work is asked before it changes vehicle. */
export function PairingLinkScreen({ code }: { code: string }) {
  const { t } = useTranslation('driver');
  const phone = usePhone();
  const { day } = usePhoneState();
  const [step, setStep] = useState<Step>({ name: day ? 'asking' : 'pairing' });

  const pair = useEffectEvent(async () => {
    try {
      await phone.pairWithCode(code);
      replaceRoute(DAY);
    } catch (error) {
      setStep(error instanceof Refusal ? { name: 'refused', message: error.message } : { name: 'offline' });
    }
  });
  useEffect(() => {
    if (step.name === 'pairing') void pair();
  }, [step]);

  const actions = (
    <>
      <Button onClick={() => replaceRoute(DAY)}>{t(day ? 'pairingLink.keep' : 'pairingLink.showId')}</Button>
      {step.name !== 'refused' && (
        <MainButton onClick={() => setStep({ name: 'pairing' })}>
          {t(step.name === 'asking' ? 'pairingLink.switch' : 'tryAgain')}
        </MainButton>
      )}
    </>
  );

  return (
    <Screen title={t('pairing.title')} actions={step.name !== 'pairing' && actions}>
      <EmptyState
        role="status"
        icon={ICONS[step.name]}
        title={t(`pairingLink.${step.name}.title`, { vehicle: day?.vehicle.name })}
        description={step.name === 'refused' ? step.message : t(`pairingLink.${step.name}.description`)}
      />
    </Screen>
  );
}
