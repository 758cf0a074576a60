import type { SigningRequest } from '@kerbside/domain/tracking/contactless';
import { Alert, Button } from '@kerbside/ui';
import { Smartphone } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProofForm } from '../proof/proof-form';
import { SigningLink } from './signing-link';

/** Lets the recipient sign on their own phone, and puts what they signed on the driver's pad. */
export function ContactlessOffer({ day: { contactless }, stop, draft, edit }: ProofForm) {
  const { t } = useTranslation('driver');
  const [isAsking, setIsAsking] = useState(false);
  const request = contactless?.requests.find(({ job_id }) => job_id === stop.id);
  const isTakenIn = request !== undefined && request.id === draft.signing_request_id;

  const takeIn = useEffectEvent(({ id, signature }: SigningRequest) => {
    edit(() => ({ ...signature, signing_request_id: id }));
    setIsAsking(false);
  });
  useEffect(() => {
    if (request?.signature && !isTakenIn) takeIn(request);
  }, [request, isTakenIn]);

  if (isTakenIn && request.signature && draft.strokes.length > 0)
    return <Alert severity="success">{t('contactless.signed', { name: request.signature.name })}</Alert>;
  if (!contactless?.types.includes(stop.type)) return null;
  if (isAsking) return <SigningLink jobId={stop.id} request={request} channels={contactless.channels} />;
  return (
    <Button startIcon={<Smartphone />} onClick={() => setIsAsking(true)}>
      {t('contactless.offer')}
    </Button>
  );
}
