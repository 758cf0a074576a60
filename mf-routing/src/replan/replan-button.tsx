import { lazyPart, useToday } from '@kerbside/platform';
import { Button } from '@kerbside/ui';
import { Shuffle } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

const ReplanDialog = lazyPart(async () => (await import('./replan-dialog')).ReplanDialog);

/** Draws nothing for a day that is over. */
export function ReplanButton({ date, vehicleId }: { date: string; vehicleId?: string }) {
  const { t } = useTranslation('mf-routing');
  const [isOpen, setIsOpen] = useState(false);
  const today = useToday();
  if (date < today) return null;
  return (
    <>
      <Button startIcon={<Shuffle />} onClick={() => setIsOpen(true)}>
        {t('replan.title')}
      </Button>
      {isOpen && <ReplanDialog date={date} vehicleId={vehicleId} onClose={() => setIsOpen(false)} />}
    </>
  );
}
