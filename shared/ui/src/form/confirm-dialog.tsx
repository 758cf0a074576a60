import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert } from '../feedback/alert';
import { Dialog } from '../layout/dialog';

interface ConfirmDialogProps {
  title: string;
  /** Names the action, as in "Delete group". */
  confirmLabel: string;
  /** Draws the button in red. */
  isDestructive?: boolean;
  isBusy?: boolean;
  /** Why the action was refused. */
  error?: string;
  onConfirm(): void;
  onClose(): void;
  /** What will happen. */
  children: ReactNode;
}

/** Asks before what cannot be undone. Open for as long as it is rendered. */
export function ConfirmDialog(props: ConfirmDialogProps) {
  const { title, confirmLabel, isDestructive, isBusy, error, onConfirm, onClose, children } = props;
  const { t } = useTranslation('ui');
  return (
    <Dialog
      title={title}
      size="small"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button
            variant="contained"
            color={isDestructive ? 'error' : 'primary'}
            loading={isBusy}
            onClick={() => onConfirm()}
          >
            {confirmLabel}
          </Button>
        </>
      }
    >
      <Typography component="div">{children}</Typography>
      {error && (
        <Alert severity="error" sx={{ mt: 2 }}>
          {error}
        </Alert>
      )}
    </Dialog>
  );
}
