import { useDateFormats } from '@kerbside/platform';
import { color, fontFamily, LatenessChip, styled } from '@kerbside/ui';
import { CornerUpLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PartialJob } from '../../generated/endpoints';
import { JobChip } from '../job-chip';

const Line = styled('div')({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 8,
  '& + &': { marginTop: 2, color: color.textSecondary },
  '& > :first-of-type': { overflow: 'hidden', textOverflow: 'ellipsis' },
});

export function recipientOf(job: PartialJob): string {
  return [job.deliver_to_collect_from, job.last_name].filter(Boolean).join(' ') || (job.company_name ?? '');
}

function CollectionMark() {
  const { t } = useTranslation('mf-jobs');
  const collection = t('domain:jobTypes.Collection');
  return (
    <span role="img" aria-label={collection} title={collection} style={{ marginLeft: 6 }}>
      <CornerUpLeft size={14} color={color.textSecondary} style={{ verticalAlign: -2 }} />
    </span>
  );
}

/** Most jobs are deliveries, so only a collection is marked. */
export function JobNumber({ job }: { job: PartialJob }) {
  return (
    <span style={{ fontFamily: fontFamily.mono }}>
      {job.do_number}
      {job.type === 'Collection' && <CollectionMark />}
    </span>
  );
}

/** Many towns have the same street, so the city follows unless the address names it. */
export function JobAddress({ job: { address, city } }: { job: PartialJob }) {
  return (
    <span>
      {address}
      {city && !address?.includes(city) && <span style={{ color: color.textSecondary }}>, {city}</span>}
    </span>
  );
}

export function JobState({ job }: { job: PartialJob }) {
  return (
    <span style={{ display: 'inline-flex', gap: 4, verticalAlign: 'middle' }}>
      <JobChip job={job} />
      {job.lateness && <LatenessChip lateness={job.lateness} />}
    </span>
  );
}

export function JobTypeName({ job: { type } }: { job: PartialJob }) {
  const { t } = useTranslation('mf-jobs');
  return type && t(`domain:jobTypes.${type}`);
}

function JobDate({ job: { date } }: { job: PartialJob }) {
  const formats = useDateFormats();
  return date && formats.date(date);
}

const twoLines = (job: PartialJob, aside: ReactNode) => (
  <>
    <Line>
      <JobNumber job={job} />
      <JobState job={job} />
    </Line>
    <Line>
      <JobAddress job={job} />
      <span>{aside}</span>
    </Line>
  </>
);

export const compactJobCell = (job: PartialJob) => twoLines(job, job.assign_to ?? job.time_window);
export const compactDatedJobCell = (job: PartialJob) => twoLines(job, <JobDate job={job} />);
