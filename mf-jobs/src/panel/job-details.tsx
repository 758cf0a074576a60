import { SETTABLE_JOB_FIELDS } from '@kerbside/domain/job-settings/field-settings';
import { isClosed } from '@kerbside/domain/jobs/job-status';
import { AppLink, links } from '@kerbside/platform';
import { Button, DetailList } from '@kerbside/ui';
import { MapPin } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Job } from '../generated/endpoints';
import { PICK_UP_FIELDS } from './job-pick-up';
import { PanelSection } from './panel-section';
import { type DetailName, useJobDetails } from './use-job-details';

/** Who, where and when come first: they are what a call is about. */
const FIRST: DetailName[] = [
  'deliver_to_collect_from',
  'last_name',
  'company_name',
  'address',
  'postal_code',
  'city',
  'phone_number',
  'notify_email',
  'live_eta',
  'handover_pin',
];
/** What was recorded about the job, and is told neither by its proof nor by its history. */
const RECORDED: DetailName[] = ['actual_weight'];
const FIELDS = [...new Set([...FIRST, ...SETTABLE_JOB_FIELDS, ...RECORDED])]
  .filter((name) => name !== 'do_number')
  .flatMap((name): DetailName[] => (name === 'payment_amount' ? [name, 'payment_collected'] : [name]));

/** Every field that the job has a value for. */
export function JobDetails({ job }: { job: Job }) {
  const { t } = useTranslation('mf-jobs');
  const detailsOf = useJobDetails(job);
  const elsewhere: DetailName[] = job.pick_up_stage ? PICK_UP_FIELDS : [];
  return (
    <PanelSection title={t('panel.details')}>
      <DetailList details={detailsOf(FIELDS.filter((name) => !elsewhere.includes(name)))} />
      {!isClosed(job.status) && (
        <Button
          component={AppLink}
          to={links.addresses(String(job.date), { job: job.id })}
          startIcon={<MapPin />}
          sx={{ mt: 1.5 }}
        >
          {t('panel.checkPin')}
        </Button>
      )}
    </PanelSection>
  );
}
