import { Box, StatusChip, type StatusLook } from '@kerbside/ui';
import { CloudCheck, CloudOff, CloudUpload } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { usePhoneState } from '../phone/phone-context';

/** In every screen's header: a driver must never wonder whether the office has their work. */
export function OutboxStatus() {
  const { t } = useTranslation('driver');
  const { day, unsent, trouble } = usePhoneState();
  if (!day) return null;

  function look(): StatusLook {
    const label = t('outbox.unsent', { count: unsent });
    if (trouble) return { tone: 'late', icon: CloudOff, label: unsent ? label : t('outbox.offline') };
    if (unsent) return { tone: 'underWay', icon: CloudUpload, label };
    return { tone: 'unassigned', icon: CloudCheck, label: t('outbox.allSent') };
  }

  return (
    <Box role="status" aria-label={t('outbox.label')} sx={{ display: 'flex' }}>
      <StatusChip {...look()} />
    </Box>
  );
}
