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

  if (status === 'expired') {
    const action = (
      <Button onClick={() => setReconnecting(true)} sx={{ flexShrink: 0 }}>
        {t('connectors.reconnect.open')}
      </Button>
    );
    return (
      <>
        <Alert severity="error" sx={sx} action={action}>
          {t('connectors.reconnect.why', { problem })}
        </Alert>
        {isReconnecting && (
          <InstallDialog service={service} connection={connection} onClose={() => setReconnecting(false)} />
        )}
      </>
    );
  }
  const text = paused_until
    ? t(status === 'failing' ? 'connectors.retrying' : 'connectors.throttled', {
        problem,
        time: formats.time(paused_until),
      })
    : problem;
  return (
    text && (
      <Alert severity="warning" sx={sx}>
        {text}
      </Alert>
    )
  );
}
