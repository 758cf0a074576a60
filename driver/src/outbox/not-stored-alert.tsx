import { Alert } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';

export function NotStoredAlert() {
  const { t } = useTranslation('driver');
  return <Alert severity="error">{t('outbox.cannotStore')}</Alert>;
}
