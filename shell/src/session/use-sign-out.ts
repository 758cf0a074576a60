import { signOut } from '@kerbside/api';
import { errorMessage } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';

export function useSignOut(): () => Promise<void> {
  const { t } = useTranslation('shell');
  const toast = useToast();
  // Only the server can end the cookie. To look signed out while it lives would mislead on a shared desk.
  return () =>
    signOut().catch((error) =>
      toast({ severity: 'error', message: t('frame.signOutFailed', { reason: errorMessage(error) }) }),
    );
}
