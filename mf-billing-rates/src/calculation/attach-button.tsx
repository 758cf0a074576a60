import { lazyPart } from '@kerbside/platform';
import { Button } from '@kerbside/ui';
import { Tags } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

const AttachDialog = lazyPart(async () => (await import('./attach-dialog')).AttachDialog);

export function AttachButton({ jobIds, onDone }: { jobIds: string[]; onDone?(): void }) {
  const { t } = useTranslation('mf-billing-rates');
  // The jobs as they were when it was pressed: a live update must not change what the dialog acts on.
  const [asked, setAsked] = useState<string[]>();
  return (
    <>
      <Button startIcon={<Tags />} disabled={jobIds.length === 0} onClick={() => setAsked(jobIds)}>
        {t('prices.attach.button')}
      </Button>
      {asked && <AttachDialog jobIds={asked} onDone={onDone} onClose={() => setAsked(undefined)} />}
    </>
  );
}
