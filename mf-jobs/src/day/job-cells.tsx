import { color, fontFamily, styled } from '@kerbside/ui';
import { CornerUpLeft } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { PartialJob } from '../generated/endpoints';
import { JobChip } from '../job/job-chip';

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

/** Most jobs are deliveries, so only a collection is marked. */
export function JobNumber({ job }: { job: PartialJob }) {
  const { t } = useTranslation('mf-jobs');
  const collection = t('domain:jobTypes.Collection');
  return (
    <span style={{ fontFamily: fontFamily.mono }}>
      {job.do_number}
      {job.type === 'Collection' && (
        <span role="img" aria-label={collection} title={collection} style={{ marginLeft: 6 }}>
          <CornerUpLeft size={14} color={color.textSecondary} style={{ verticalAlign: -2 }} />
        </span>
      )}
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

export function compactJobCell(job: PartialJob) {
  return (
    <>
      <Line>
        <JobNumber job={job} />
        <JobChip job={job} />
      </Line>
      <Line>
        <JobAddress job={job} />
        <span>{job.assign_to ?? job.time_window}</span>
      </Line>
    </>
  );
}
