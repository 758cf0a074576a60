import { errorMessage, lazyPart, usePermission } from '@kerbside/platform';
import { Button, EmptyState, FailedState, PageHeader, useToast } from '@kerbside/ui';
import { Plus, Warehouse } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Depot, useUpdateDepotMutation } from '../generated/endpoints';
import { DeleteDepotDialog } from './delete-depot-dialog';
import type { OnDepotAction } from './depot-menu';
import { DepotTable } from './depot-table';
import { useDepots } from './use-depots';

const DepotDialog = lazyPart(async () => (await import('./depot-dialog')).DepotDialog);

type Open = { action: 'edit'; depot?: Depot } | { action: 'delete'; depot: Depot };

export function DepotsPage() {
  const { t } = useTranslation('mf-routing');
  const toast = useToast();
  const canEdit = usePermission('routes.plan');
  const { depots, isLoading, error, refetch } = useDepots();
  const [update] = useUpdateDepotMutation();
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);

  const onAction = useCallback<OnDepotAction>(
    async (action, depot) => {
      if (action !== 'makeDefault') return setOpen({ action, depot });
      const { error: refusal } = await update({ id: depot.id, body: { data: { is_default: true } } });
      toast(
        refusal
          ? { message: errorMessage(refusal), severity: 'error' }
          : { message: t('depots.madeDefault', { name: depot.name }) },
      );
    },
    [update, toast, t],
  );

  const addButton = canEdit && (
    <Button variant="contained" startIcon={<Plus />} onClick={() => setOpen({ action: 'edit' })}>
      {t('depots.add')}
    </Button>
  );

  function content() {
    if (isLoading || depots.length > 0)
      return <DepotTable depots={isLoading ? undefined : depots} onAction={canEdit ? onAction : undefined} />;
    if (error) return <FailedState description={errorMessage(error)} onRetry={refetch} />;
    return (
      <EmptyState
        icon={Warehouse}
        title={t('depots.firstUse.title')}
        description={t('depots.firstUse.description')}
        actions={addButton}
      />
    );
  }

  return (
    <>
      <PageHeader title={t('depots.title')} actions={depots.length > 0 && addButton} />
      {content()}
      {open?.action === 'edit' && (
        <DepotDialog
          depot={open.depot}
          onSaved={({ name }) => {
            toast({ message: t('depots.saved', { name }) });
            close();
          }}
          onClose={close}
        />
      )}
      {open?.action === 'delete' && <DeleteDepotDialog depot={open.depot} onClose={close} />}
    </>
  );
}
