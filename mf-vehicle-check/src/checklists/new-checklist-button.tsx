import { usePermission } from '@kerbside/platform';
import { Button } from '@kerbside/ui';
import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { builderPath, NEW } from '../paths';

export function NewChecklistButton({ isMain }: { isMain?: boolean }) {
  const { t } = useTranslation('mf-vehicle-check');
  if (!usePermission('vehicle_checks.manage')) return null;
  return (
    <Button
      component={Link}
      to={builderPath(NEW)}
      variant={isMain ? 'contained' : 'outlined'}
      startIcon={<Plus />}
    >
      {t('checklists.new')}
    </Button>
  );
}
