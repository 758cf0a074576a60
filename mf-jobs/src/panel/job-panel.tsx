import { toApiError } from '@kerbside/api';
import { errorMessage, lazyPart } from '@kerbside/platform';
import { EmptyState, FailedState, LatenessChip, LoadingState, SidePanel, Typography } from '@kerbside/ui';
import { PackageX } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Job, useGetJobQuery } from '../generated/endpoints';
import { JobChip } from '../job/job-chip';
import type { JobActions } from '../selection/use-job-actions';
import { JobAttempts } from './job-attempts';
import { JobDetails } from './job-details';
import { JobHistory } from './job-history';
import { JobItems } from './job-items';
import { JobPickUp } from './job-pick-up';
import { JobProofs } from './job-proofs';
import { JobRating } from './job-rating';
import { JobReturn } from './job-return';
import { PanelActions } from './panel-actions';
import { PanelDialog, type PanelTask } from './panel-dialog';
import { TrackingLink } from './tracking-link';

const JobLocker = lazyPart(async () => (await import('../lockers/job-locker')).JobLocker);

interface JobPanelProps {
  id: string;
  actions: JobActions;
  onClose(): void;
}

export function JobPanel({ id, actions, onClose }: JobPanelProps) {
  const { t } = useTranslation('mf-jobs');
  const { currentData, error, refetch } = useGetJobQuery({ id });
  // The job as it was when the form opened: a live update must not replace what is being typed.
  const [started, setStarted] = useState<{ task: PanelTask; job: Job }>();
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
        badge={
          job && (
            <>
              <JobChip job={job} />
              {job.lateness && <LatenessChip lateness={job.lateness} />}
            </>
          )
        }
        actions={
          job && (
            <PanelActions
              job={job}
              actions={actions}
              onStart={(task) => setStarted({ task, job })}
              onDeleted={onClose}
            />
          )
        }
        onClose={onClose}
      >
        {job ? (
          <>
            {job.locker_transaction_id && <JobLocker job={job} />}
            <JobReturn job={job} />
            <JobProofs job={job} />
            <JobRating job={job} />
            <JobAttempts job={job} />
            <JobPickUp job={job} onFail={() => setStarted({ task: 'failPickUp', job })} />
            <JobDetails job={job} />
            <JobItems job={job} />
            <TrackingLink link={job.tracking_link} signingLink={job.contactless_signature_link} />
            <JobHistory job={job} />
          </>
        ) : (
          withoutJob()
        )}
      </SidePanel>
      {started && <PanelDialog {...started} onClose={() => setStarted(undefined)} />}
    </>
  );
}
