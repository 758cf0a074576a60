import { lazyPart, type SlotData, usePermission } from '@kerbside/platform';
import { OccasionalButton } from '@kerbside/ui/occasional-button';
import { Repeat } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

const RepeatDialog = lazyPart(async () => (await import('./repeat-dialog')).RepeatDialog);

/** Puts the jobs selected in the day view or on the map on a recurring schedule. */
export function RepeatFill({ date, jobIds }: SlotData['job-selection']) {
  const { t } = useTranslation('mf-jobs');
  const canCreate = usePermission('jobs.create');
  const [selection, setSelection] = useState<SlotData['job-selection']>();
  if (!canCreate) return null;
  return (
    <>
      <OccasionalButton
        icon={Repeat}
        label={t('schedules.repeat.button')}
        onClick={() => setSelection({ date, jobIds })}
      />
      {selection && <RepeatDialog selection={selection} onClose={() => setSelection(undefined)} />}
    </>
  );
}
