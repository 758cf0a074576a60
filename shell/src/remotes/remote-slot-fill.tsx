import type { SlotFillProps } from '@kerbside/platform';
import { Button } from '@kerbside/ui';
import { RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { loadPart } from './load-part';
import { RemoteBoundary } from './remote-boundary';

export function RemoteSlotFill({ remote, slot, data }: SlotFillProps) {
  const { t } = useTranslation('shell');
  return (
    <RemoteBoundary
      remote={remote}
      load={() => loadPart(remote, slot, ({ slots }) => slots?.find((fill) => fill.slot === slot))}
      props={data}
      loading={null}
      renderFailure={(_failure, retry) => (
        <Button variant="text" color="error" startIcon={<RotateCw />} onClick={retry}>
          {t('remotes.retrySlot')}
        </Button>
      )}
    />
  );
}
