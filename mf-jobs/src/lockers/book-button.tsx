import { lazyPart } from '@kerbside/platform';
import { OccasionalButton } from '@kerbside/ui/occasional-button';
import { Grid2x2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStations } from './use-stations';

const BookDialog = lazyPart(async () => (await import('./book-dialog')).BookDialog);

/** Shows only where there is an open station, so that a fleet without lockers never meets it. */
export function BookButton({ jobIds, label }: { jobIds: string[]; label?: string }) {
  const { t } = useTranslation('mf-jobs');
  const stations = useStations().filter(({ is_closed }) => !is_closed);
  const [isOpen, setOpen] = useState(false);
  if (stations.length === 0) return null;
  return (
    <>
      <OccasionalButton
        icon={Grid2x2}
        label={label ?? t('lockers.book.button')}
        onClick={() => setOpen(true)}
      />
      {isOpen && <BookDialog jobIds={jobIds} stations={stations} onClose={() => setOpen(false)} />}
    </>
  );
}
