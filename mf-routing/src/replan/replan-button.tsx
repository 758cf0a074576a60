import { lazyPart, useToday } from '@kerbside/platform';
import { Button } from '@kerbside/ui';
import { Shuffle } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { useTranslation } from 'react-i18next';

const ReplanDialog = lazyPart(async () => (await import('./replan-dialog')).ReplanDialog);

interface ReplanButtonProps extends Pick<ComponentProps<typeof Button>, 'sx'> {
  date: string;
  vehicleId?: string;
}

/** Draws nothing for a day that is over. */
export function ReplanButton({ date, vehicleId, sx }: ReplanButtonProps) {
  const { t } = useTranslation('mf-routing');
  const [isOpen, setIsOpen] = useState(false);
  const today = useToday();
  if (date < today) return null;
  return (
    <>
      <Button startIcon={<Shuffle />} onClick={() => setIsOpen(true)} sx={sx}>
        {t('replan.title')}
      </Button>
      {isOpen && <ReplanDialog date={date} vehicleId={vehicleId} onClose={() => setIsOpen(false)} />}
    </>
  );
}
