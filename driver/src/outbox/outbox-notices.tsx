import { Alert, IconButton } from '@kerbside/ui';
import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { usePhone, usePhoneState } from '../phone/phone-context';

/** What the driver should know about work that is waiting, or that the server kept without applying. */
export function OutboxNotices() {
  const { t } = useTranslation('driver');
  const phone = usePhone();
  const { day, trouble, unsent, held, notices } = usePhoneState();

  return (
    <>
      {trouble && unsent > 0 && (
        <Alert severity="warning">
          {trouble.message ? t('outbox.refused', { reason: trouble.message }) : t('outbox.waiting')}
        </Alert>
      )}
      {held > 0 && (
        <Alert severity="warning">
          {t(day ? 'outbox.heldForOther' : 'outbox.heldUntilPaired', { count: held })}
        </Alert>
      )}
      {notices.map(({ id, cause, do_number }) => (
        <Alert
          key={id}
          severity="warning"
          action={
            <IconButton aria-label={t('ui:dismiss')} color="inherit" onClick={() => phone.dismissNotice(id)}>
              <X />
            </IconButton>
          }
        >
          {/* A newer server may know causes that this app does not. */}
          {t([`notices.${cause}`, 'notices.other'], { job: do_number ?? t('notices.aJob') })}
        </Alert>
      ))}
    </>
  );
}
