import { errorMessage } from '@kerbside/platform';
import { ConfirmDialog, useToast } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

interface ConfirmActionProps {
  /** A catalogue key with `title`, `description`, `confirm` and `done` under it. */
  wording: string;
  name: string;
  /** Return the mutation's result. */
  onConfirm(): Promise<{ error?: unknown }>;
  onClose(): void;
}

/** Asks, runs a mutation, and stays open to say why if it is refused. */
export function ConfirmAction({ wording, name, onConfirm, onClose }: ConfirmActionProps) {
  const { t } = useTranslation('mf-settings');
  const toast = useToast();
  const [state, setState] = useState<{ isBusy?: boolean; error?: string }>({});

  async function confirm() {
    setState({ isBusy: true });
    const { error } = await onConfirm();
    if (error) return setState({ error: errorMessage(error) });
    toast({ message: t(`${wording}.done`, { name }) });
    onClose();
  }

  return (
    <ConfirmDialog
      {...state}
      isDestructive
      title={t(`${wording}.title`, { name })}
      confirmLabel={t(`${wording}.confirm`)}
      onConfirm={confirm}
      onClose={onClose}
    >
      {t(`${wording}.description`, { name })}
    </ConfirmDialog>
  );
}
