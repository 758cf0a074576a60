import { FailedState } from '@kerbside/ui';
import { useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { CatalogueContext } from './catalogue';

export function CatalogueFailure() {
  const { t } = useTranslation('shell');
  return (
    <FailedState
      heading="h1"
      title={t('remotes.noCatalogue')}
      onRetry={useContext(CatalogueContext).reload}
    />
  );
}
