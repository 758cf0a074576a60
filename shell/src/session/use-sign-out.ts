import { endSession } from '@kerbside/api';
import { errorMessage } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useLogoutMutation } from '../generated/endpoints';

export function useSignOut(): () => Promise<void> {
  const { t } = useTranslation('shell');
  const toast = useToast();
  const [logout] = useLogoutMutation();
  return async () => {
    const { error } = await logout({ body: {} });
    // Only the server can end the cookie. To look signed out while it lives would mislead on a shared desk.
    if (error)
      toast({ severity: 'error', message: t('frame.signOutFailed', { reason: errorMessage(error) }) });
    else endSession('ended');
  };
}
