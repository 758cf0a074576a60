import { useDateFormats } from '@kerbside/platform';
import { Alert, Button } from '@kerbside/ui';
import { type ComponentProps, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Connection } from '../generated/endpoints';
import { InstallDialog } from './install-dialog';

/** What is holding a connection up, if anything is. */
export function ConnectionNotice({
  connection,
  sx,
}: { connection: Connection } & Pick<ComponentProps<typeof Alert>, 'sx'>) {
  const { t } = useTranslation('mf-settings');
  const formats = useDateFormats();
  const [isReconnecting, setReconnecting] = useState(false);
  const { service, status, problem, paused_until } = connection;

  function explain() {
    if (status === 'expired') return t('connectors.reconnect.why', { problem });
    if (!paused_until) return problem;
    const time = formats.time(paused_until);
    return t(status === 'failing' ? 'connectors.retrying' : 'connectors.throttled', { problem, time });
  }
  const text = explain();
  // Not only on expiry: a key that may only read, or an approver who has lost their rights, is mended so too.
  const action = problem && (
    <Button onClick={() => setReconnecting(true)} sx={{ flexShrink: 0 }}>
      {t('connectors.reconnect.open')}
    </Button>
  );
  return (
    <>
      {text && (
        <Alert severity={status === 'expired' ? 'error' : 'warning'} sx={sx} action={action}>
          {text}
        </Alert>
      )}
      {isReconnecting && (
        <InstallDialog service={service} connection={connection} onClose={() => setReconnecting(false)} />
      )}
    </>
  );
}
