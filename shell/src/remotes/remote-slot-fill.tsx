import type { SlotFillProps } from '@kerbside/platform';
import { Button } from '@kerbside/ui';
import { RotateCw } from 'lucide-react';
import type { ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { loadPart } from './load-part';
import { RemoteBoundary } from './remote-boundary';

/** A slot's name ties its fill to its data, which the types cannot follow through a search. */
type Fill = { load(): Promise<ComponentType<SlotFillProps['data']>> } | undefined;

export function RemoteSlotFill({ remote, slot, data }: SlotFillProps) {
  const { t } = useTranslation('shell');
  return (
    <RemoteBoundary
      remote={remote}
      load={() => loadPart(remote, slot, ({ slots }) => slots?.find((fill) => fill.slot === slot) as Fill)}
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
