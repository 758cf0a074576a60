import { Button, Dialog, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { useLeaveGuard } from './use-leave-guard';

interface LeaveQuestionProps {
  guard: ReturnType<typeof useLeaveGuard>;
  /** Each replaces the wording for a form. */
  title?: string;
  description?: string;
  stayLabel?: string;
}

/** The question that `useLeaveGuard` asks. Render it always: it shows itself when it is needed. */
export function LeaveQuestion({ guard, title, description, stayLabel }: LeaveQuestionProps) {
  const { t } = useTranslation('platform');
  if (!guard.isAsking) return null;
  return (
    <Dialog
      title={title ?? t('leave.title')}
      size="small"
      onClose={guard.stay}
      actions={
        <>
          <Button color="error" onClick={guard.discard}>
            {t('leave.discard')}
          </Button>
          <Button variant="contained" autoFocus onClick={guard.stay}>
            {stayLabel ?? t('leave.stay')}
          </Button>
        </>
      }
    >
      <Typography>{description ?? t('leave.description')}</Typography>
    </Dialog>
  );
}
