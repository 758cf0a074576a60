import { toApiError } from '@kerbside/api';
import { errorMessage, lazyPart } from '@kerbside/platform';
import { EmptyState, FailedState, LoadingState, SidePanel, Typography } from '@kerbside/ui';
import { PackageX } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Job, useGetJobQuery } from '../generated/endpoints';
import { JobChip } from '../job/job-chip';
import type { JobActions } from '../selection/use-job-actions';
import { JobDetails } from './job-details';
import { JobHistory } from './job-history';
import { JobItems } from './job-items';
import { JobProofs } from './job-proofs';
import { PanelActions } from './panel-actions';
import { TrackingLink } from './tracking-link';

const JobDialog = lazyPart(async () => (await import('../form/job-dialog')).JobDialog);

interface JobPanelProps {
  id: string;
  actions: JobActions;
  onClose(): void;
}

export function JobPanel({ id, actions, onClose }: JobPanelProps) {
  const { t } = useTranslation('mf-jobs');
  const { currentData, error, refetch } = useGetJobQuery({ id });
  // The job as it was when the form opened: a live update must not replace what is being typed.
  const [edited, setEdited] = useState<Job>();
  const isGone = [404, 422].includes(toApiError(error).status);
  const job = isGone ? undefined : currentData?.data;

  function withoutJob() {
    if (isGone)
      return (
        <EmptyState icon={PackageX} heading="h3" title={t('panel.gone')} description={t('panel.goneWhy')} />
      );
    if (error) return <FailedState heading="h3" description={errorMessage(error)} onRetry={refetch} />;
    return <LoadingState />;
  }

  return (
    <>
      <SidePanel
        title={job ? <Typography variant="mono">{job.do_number}</Typography> : t('panel.title')}
        badge={job && <JobChip job={job} />}
        actions={
          job && (
            <PanelActions job={job} actions={actions} onEdit={() => setEdited(job)} onDeleted={onClose} />
          )
        }
        onClose={onClose}
      >
        {job ? (
          <>
            <JobProofs job={job} />
            <JobDetails job={job} />
            <JobItems items={job.items} />
            <TrackingLink link={job.tracking_link} />
            <JobHistory job={job} />
          </>
        ) : (
          withoutJob()
        )}
      </SidePanel>
      {edited && <JobDialog job={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
