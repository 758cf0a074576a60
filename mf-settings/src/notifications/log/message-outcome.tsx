import { Alert } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../generated/endpoints';

const SEVERITIES = {
  queued: 'info',
  sending: 'info',
  sent: 'success',
  delivered: 'success',
  unknown: 'warning',
  failed: 'error',
  dropped: 'info',
} as const;

/** What became of a message and what to do about it, over the gateway's own words. */
export function MessageOutcome({ message: { status, reason, detail, channel } }: { message: Message }) {
  const { t } = useTranslation('mf-settings');
  return (
    <Alert severity={SEVERITIES[status]} sx={{ overflowWrap: 'anywhere' }}>
      {reason
        ? t(`notifications.reasons.${reason}.long`)
        : t(`notifications.outcomes.${status}`, { context: channel })}
      {detail && <div style={{ marginTop: 4, fontWeight: 500 }}>{detail}</div>}
    </Alert>
  );
}
