import { lazyPart } from '@kerbside/platform';
import type { Job } from '../generated/endpoints';

const JobDialog = lazyPart(async () => (await import('../form/job-dialog')).JobDialog);
const ManualPodDialog = lazyPart(
  async () => (await import('../form/outcome/manual-pod-dialog')).ManualPodDialog,
);
const ReasonDialog = lazyPart(async () => (await import('../form/outcome/reason-dialog')).ReasonDialog);

export type PanelTask = 'update' | 'copy' | 'reattempt' | 'manualPod' | 'reopen' | 'failPickUp';

export function PanelDialog({ task, ...props }: { task: PanelTask; job: Job; onClose(): void }) {
  if (task === 'manualPod') return <ManualPodDialog {...props} />;
  if (task === 'reopen' || task === 'failPickUp') return <ReasonDialog {...props} action={task} />;
  return <JobDialog {...props} mode={task} />;
}
