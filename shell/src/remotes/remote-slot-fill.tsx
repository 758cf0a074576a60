import type { SlotFillProps } from '@kerbside/platform';
import { Button } from '@kerbside/ui';
import { RotateCw } from 'lucide-react';
import type { ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { loadPart } from './load-part';
import { RemoteBoundary } from './remote-boundary';

/** A slot's name ties its fill to its data, which the types cannot follow through a search. */
type Fill = { load(): Promise<ComponentType<SlotFillProps['data']>> } | undefined;

export function RemoteSlotFill({ remote, slot, index, data }: SlotFillProps) {
  const { t } = useTranslation('shell');
  return (
    <RemoteBoundary
      remote={remote}
      load={() =>
        loadPart(
          remote,
          `${slot} ${index}`,
          ({ slots }) => slots?.filter((fill) => fill.slot === slot)[index] as Fill,
        )
      }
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
