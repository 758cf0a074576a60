import { JOB_SECTIONS } from '@kerbside/domain/jobs/job-fields';
import { awaitsPickUp } from '@kerbside/domain/jobs/pick-up';
import { errorMessage, usePermission } from '@kerbside/platform';
import { Box, Button, DetailList, useToast } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type Job, useRecordPickUpMutation } from '../generated/endpoints';
import { PanelSection } from './panel-section';
import { useJobDetails } from './use-job-details';

export const PICK_UP_FIELDS = JOB_SECTIONS.flatMap(({ name, fields }) => (name === 'pick_up' ? fields : []));

/** The first stop of a job in pick-up mode, and how far it has got. */
export function JobPickUp({ job, onFail }: { job: Job; onFail(): void }) {
  const { t } = useTranslation('mf-jobs');
  const toast = useToast();
  const detailsOf = useJobDetails(job);
  const [record, { isLoading }] = useRecordPickUpMutation();
  const isDue = usePermission('jobs.update_status') && awaitsPickUp(job) && job.status === 'dispatched';
  if (!job.pick_up_stage) return null;

  async function take(step: 'head_to' | 'complete') {
    const { error } = await record({ id: job.id, body: { data: { step } } });
    if (error) toast({ severity: 'error', message: errorMessage(error) });
  }

  return (
    <PanelSection title={t('domain:sections.pick_up')}>
      <DetailList
        details={[
          { label: t('panel.pickUp.progress'), value: t(`panel.pickUp.stages.${job.pick_up_stage}`) },
          ...detailsOf([...PICK_UP_FIELDS, 'pick_up_at']),
          ...detailsOf(job.pick_up_failed_count ? ['pick_up_failed_count'] : []),
        ]}
      />
      {isDue && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1.5 }}>
          {job.pick_up_stage === 'waiting' && job.vehicle_id && (
            <Button disabled={isLoading} onClick={() => take('head_to')}>
              {t('panel.pickUp.headTo')}
            </Button>
          )}
          <Button disabled={isLoading} onClick={() => take('complete')}>
            {t('panel.pickUp.complete')}
          </Button>
          <Button disabled={isLoading} onClick={onFail}>
            {t('panel.pickUp.fail')}
          </Button>
        </Box>
      )}
    </PanelSection>
  );
}
