import { jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import { DetailList } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Job } from '../generated/endpoints';
import { PanelSection } from './panel-section';

/** What the recipient said on the tracking page. A rating at the door is with its proof. */
export function JobRating({ job }: { job: Job }) {
  const { t } = useTranslation('mf-jobs');
  const isRated = job.milestones.some(({ event }) => event === 'rated');
  if (!isRated || job.goods_service_rating === null) return null;

  const stars = (name: 'goods_service_rating' | 'driver_rating') => ({
    label: t(jobFieldLabelKey(name)),
    value: job[name] !== null && t('proof.rating', { count: job[name] }),
  });
  return (
    <PanelSection title={t('tracking.rating')}>
      <DetailList
        details={[
          stars('goods_service_rating'),
          stars('driver_rating'),
          { label: t(jobFieldLabelKey('customer_feedback')), value: job.customer_feedback },
        ]}
      />
    </PanelSection>
  );
}
