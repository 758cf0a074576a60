import { errorMessage } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useUndoJobActionMutation } from '../generated/endpoints';

/** Says what an action did, and offers to take it back. */
export function useUndoToast() {
  const { t } = useTranslation('mf-routing');
  const toast = useToast();
  const [undoAction] = useUndoJobActionMutation();

  async function undo(action_id: string) {
    const { data: reply, error } = await undoAction({ body: { data: { action_id } } });
    if (!reply) return toast({ message: errorMessage(error), severity: 'error' });
    const kept = reply.data.refused.map(({ do_number }) => do_number);
    toast(
      kept.length > 0
        ? { message: t('replan.partlyUndone', { numbers: kept.join(', ') }), severity: 'error' }
        : { message: t('replan.undone') },
    );
  }

  return (message: string, actionId: string) => toast({ message, onUndo: () => void undo(actionId) });
}
