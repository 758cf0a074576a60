import { callUrl } from '@kerbside/domain/fields/phone-numbers';
import {
  JOB_FIELD_NAMES,
  JOB_FIELDS,
  type JobFieldName,
  jobFieldLabelKey,
} from '@kerbside/domain/jobs/job-fields';
import { statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { DetailList, Link } from '@kerbside/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '../generated/endpoints';
import { useFieldText } from '../job/use-field-text';
import { PanelSection } from './panel-section';

/** Who and where come first: they are what a caller on the phone is asked for. */
const FIRST: JobFieldName[] = [
  'deliver_to_collect_from',
  'last_name',
  'company_name',
  'address',
  'postal_code',
  'city',
  'phone_number',
  'notify_email',
];
const LEFT_OUT: JobFieldName[] = [
  'do_number',
  'address_lng',
  'group_id',
  'contractor_group_id',
  'primary_job_status',
];
const FIELDS = [...new Set([...FIRST, ...JOB_FIELD_NAMES])].filter((name) => !LEFT_OUT.includes(name));

function linkEach(text: string, toHref: (part: string) => string): ReactNode {
  return [...new Set(text.split(';'))].map((part) => (
    <div key={part}>
      <Link href={toHref(part)}>{part}</Link>
    </div>
  ));
}

/** Every field that the job has a value for. */
export function JobDetails({ job }: { job: Job }) {
  const { t } = useTranslation('mf-jobs');
  const fieldText = useFieldText();

  function show(name: JobFieldName): ReactNode {
    if (name === 'type') return t(`domain:jobTypes.${job.type}`);
    if (name === 'status') return t(statusLabelKey(job.status, job.type));
    const field = JOB_FIELDS[name];
    const text = fieldText(field, job[name]);
    if (!text) return null;
    if (name === 'address_lat') return `${job.address_lat}, ${job.address_lng}`;
    if (name === 'service_time') return t('minutes', { count: Number(job.service_time) });
    if (field.type === 'phones') return linkEach(text, callUrl);
    if (field.type === 'emails')
      return linkEach(text, (email) => `mailto:${encodeURIComponent(email).replace('%40', '@')}`);
    return text;
  }

  return (
    <PanelSection title={t('panel.details')}>
      <DetailList
        details={FIELDS.map((name) => ({
          label: t(name === 'address_lat' ? 'panel.coordinates' : jobFieldLabelKey(name, job.type)),
          value: show(name),
        }))}
      />
    </PanelSection>
  );
}
