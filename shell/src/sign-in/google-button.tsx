import { Alert, Box } from '@kerbside/ui';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { loadScript } from './load-script';

declare const google: {
  accounts: {
    id: {
      initialize(options: { client_id: string; callback(answer: { credential: string }): void }): void;
      renderButton(parent: HTMLElement, options: { text: string; width: number }): void;
    };
  };
};

interface GoogleButtonProps {
  clientId: string;
  onCredential(idToken: string): void;
}

/** Google draws its own button, in a frame. */
export function GoogleButton({ clientId, onCredential }: GoogleButtonProps) {
  const { t } = useTranslation('shell');
  const holder = useRef<HTMLElement>(null);
  const latest = useRef(onCredential);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    latest.current = onCredential;
  });
  useEffect(() => {
    loadScript('https://accounts.google.com/gsi/client')
      .then(() => {
        if (!holder.current) return;
        const { id } = google.accounts;
        id.initialize({ client_id: clientId, callback: ({ credential }) => latest.current(credential) });
        id.renderButton(holder.current, { text: 'continue_with', width: holder.current.clientWidth });
      })
      .catch(() => setFailed(true));
  }, [clientId]);

  if (hasFailed) return <Alert severity="warning">{t('signIn.noGoogle')}</Alert>;
  // In a dark page, a frame of another colour scheme would get a white ground.
  return <Box ref={holder} sx={{ minHeight: 44, colorScheme: 'light' }} />;
}
