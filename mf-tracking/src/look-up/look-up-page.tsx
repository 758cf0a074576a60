import { Button } from '@kerbside/ui';
import { Search } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useGetTrackingWidgetQuery } from '../generated/endpoints';
import { PendingPage } from '../page/page-states';
import { TrackingPage } from '../tracking/tracking-page';
import { LookUpForm } from './look-up-form';

interface LookUpPageProps {
  organisationId: string;
  /** Goes to the job's own address. Without it, as in the widget, the job is shown in place. */
  onFound?(path: string): void;
}

export function LookUpPage({ organisationId, onFound }: LookUpPageProps) {
  const { t } = useTranslation('mf-tracking');
  const query = useGetTrackingWidgetQuery({ t: organisationId });
  const [shownKey, setShownKey] = useState<string>();

  if (!query.currentData) return <PendingPage page="lookUp" query={query} />;
  if (shownKey) {
    const another = (
      <Button startIcon={<Search />} onClick={() => setShownKey(undefined)} sx={{ flexShrink: 0 }}>
        {t('lookUp.another')}
      </Button>
    );
    return <TrackingPage link={{ t: organisationId, k: shownKey }} action={another} />;
  }
  return (
    <LookUpForm
      organisationId={organisationId}
      widget={query.currentData.data}
      onFound={(key) => (onFound ? onFound(`/tracking/${organisationId}/${key}`) : setShownKey(key))}
    />
  );
}
