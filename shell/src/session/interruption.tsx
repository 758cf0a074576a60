import { lazyPart } from '@kerbside/platform';
import { ConfirmDialog, ErrorBoundary } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

const SignInAgain = lazyPart(async () => (await import('../sign-in/sign-in-again')).SignInAgain);

/** The way back into an interrupted session. If it fails to load, that must not take the screen and its draft. */
export function Interruption() {
  const { t } = useTranslation('shell');
  const [attempt, setAttempt] = useState(0);
  const retry = () => setAttempt(attempt + 1);
  const fallback = (
    <ConfirmDialog
      title={t('again.title')}
      confirmLabel={t('signIn.title')}
      onConfirm={retry}
      onClose={retry}
    >
      {t('platform:errors.unreachable')}
    </ConfirmDialog>
  );
  return (
    <ErrorBoundary key={attempt} fallback={fallback}>
      <SignInAgain />
    </ErrorBoundary>
  );
}
