import type { Channel } from '@kerbside/domain/notifications/message-states';
import { SIGNING_LINK_MINUTES, type SigningRequest } from '@kerbside/domain/tracking/contactless';
import { Alert, Box, Button, CircularProgress } from '@kerbside/ui';
import { QrCode } from '@kerbside/ui/qr-code';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonRow } from '../layout/button-row';
import { card } from '../layout/section';
import { usePhone, usePhoneState } from '../phone/phone-context';
import { driverClient, Refusal } from '../server/driver-client';

/** Where a proxy blocks the socket, the day would otherwise be fetched only once a minute. */
const POLL_MILLISECONDS = 5000;

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'center' });

interface SigningLinkProps {
  jobId: string;
  request: SigningRequest | undefined;
  channels: Channel[];
}

/** The code to scan, and the ways to send the same link. It is the one step at the door that needs signal. */
export function SigningLink({ jobId, request, channels }: SigningLinkProps) {
  const { t } = useTranslation('driver');
  const { sync } = usePhone();
  const secret = usePhoneState().session?.secret ?? '';
  const [isBusy, setIsBusy] = useState(true);
  const [news, setNews] = useState<{ severity: 'success' | 'error'; text: string }>();

  async function ask(channel?: Channel) {
    setIsBusy(true);
    setNews(undefined);
    try {
      await driverClient.askToSign(secret, jobId, channel);
      if (channel) setNews({ severity: 'success', text: t(`contactless.sent.${channel}`) });
      await sync();
    } catch (error) {
      setNews({
        severity: 'error',
        text: error instanceof Refusal ? error.message : t('contactless.noSignal'),
      });
    }
    setIsBusy(false);
  }

  const askAtFirst = useEffectEvent(ask);
  useEffect(() => {
    void askAtFirst();
    const polling = setInterval(sync, POLL_MILLISECONDS);
    return () => clearInterval(polling);
  }, [sync]);

  return (
    <Box sx={{ ...card, display: 'grid', gap: 1.5, p: 2 }}>
      {request?.url && (
        <>
          <Box
            ref={bringIntoView}
            sx={{ display: 'grid', justifyItems: 'center', gap: 1, textAlign: 'center' }}
          >
            <QrCode value={request.url} label={t('contactless.code')} size={264} />
            {t('contactless.howTo', { minutes: SIGNING_LINK_MINUTES })}
          </Box>
          <ButtonRow>
            {channels.map((channel) => (
              <Button key={channel} disabled={isBusy} onClick={() => ask(channel)}>
                {t(`contactless.send.${channel}`)}
              </Button>
            ))}
          </ButtonRow>
        </>
      )}
      {news && <Alert severity={news.severity}>{news.text}</Alert>}
      {!request?.url && isBusy && (
        <CircularProgress aria-label={t('contactless.making')} sx={{ mx: 'auto' }} />
      )}
      {!request?.url && !isBusy && <Button onClick={() => ask()}>{t('contactless.again')}</Button>}
    </Box>
  );
}
