import { errorMessage } from '@kerbside/platform';
import { ConfirmDialog } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type LspUser, useDeleteLspUserMutation, useIssueLspPinMutation } from '../../generated/endpoints';
import { PinDialog } from './pin-dialog';

export interface Question {
  kind: 'newPin' | 'remove';
  user: LspUser;
}

/** Both end a PIN, which cannot be taken back. */
export function LspUserQuestion({
  kind,
  user: { id, full_name: name },
  onClose,
}: Question & { onClose(): void }) {
  const { t } = useTranslation('mf-jobs');
  const [issue, issuing] = useIssueLspPinMutation();
  const [remove, removing] = useDeleteLspUserMutation();
  if (issuing.data) return <PinDialog issued={issuing.data} onClose={onClose} />;
  const { isLoading, error } = kind === 'newPin' ? issuing : removing;

  async function confirm() {
    if (kind === 'newPin') await issue({ id });
    else if (!(await remove({ id })).error) onClose();
  }

  return (
    <ConfirmDialog
      title={t(`lockers.lsp.${kind}.title`, { name })}
      confirmLabel={t(`lockers.lsp.${kind}.confirm`)}
      isDestructive={kind === 'remove'}
      isBusy={isLoading}
      error={error ? errorMessage(error) : undefined}
      onConfirm={confirm}
      onClose={onClose}
    >
      {t(`lockers.lsp.${kind}.description`)}
    </ConfirmDialog>
  );
}
