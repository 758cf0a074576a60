import { Alert, Button } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { usePosition } from './position-context';

export function LocationNotice() {
  const { t } = useTranslation('driver');
  const { problem, retry } = usePosition();
  if (!problem) return null;
  const action = problem === 'refused' && (
    <Button variant="text" color="inherit" onClick={retry} sx={{ flexShrink: 0 }}>
      {t('ui:failed.retry')}
    </Button>
  );
  return (
    <Alert severity="info" action={action}>
      {t(`location.${problem}`)}
    </Alert>
  );
}
