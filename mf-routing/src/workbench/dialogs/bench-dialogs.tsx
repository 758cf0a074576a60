import { links } from '@kerbside/platform';
import { useNavigate } from 'react-router-dom';
import { DeletePlanDialog } from '../../plan/delete-plan-dialog';
import { useBench } from '../bench-context';
import type { BenchDialog } from '../use-bench-state';
import { AddJobsDialog } from './add-jobs-dialog';
import { MoveDialog } from './move-dialog';
import { RenameDialog, SettingsDialog } from './plan-dialogs';
import { SendDialog } from './send-dialog';

export function BenchDialogs({ dialog }: { dialog: BenchDialog }) {
  const { plan, showDialog } = useBench();
  const navigate = useNavigate();
  const close = () => showDialog(undefined);
  switch (dialog.kind) {
    case 'move':
      return <MoveDialog keys={dialog.keys} onClose={close} />;
    case 'send':
      return <SendDialog vehicleId={dialog.vehicleId} onClose={close} />;
    case 'add':
      return <AddJobsDialog onClose={close} />;
    case 'settings':
      return <SettingsDialog onClose={close} />;
    case 'rename':
      return <RenameDialog onClose={close} />;
    case 'delete':
      return (
        <DeletePlanDialog plan={plan} onDeleted={() => navigate(links.routes(plan.date))} onClose={close} />
      );
  }
}
