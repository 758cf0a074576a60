import { lazyPart } from '@kerbside/platform';
import { OccasionalButton } from '@kerbside/ui/occasional-button';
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
      <OccasionalButton
        icon={Tags}
        label={t('prices.attach.button')}
        disabled={jobIds.length === 0}
        onClick={() => setAsked(jobIds)}
      />
      {asked && <AttachDialog jobIds={asked} onDone={onDone} onClose={() => setAsked(undefined)} />}
    </>
  );
}
