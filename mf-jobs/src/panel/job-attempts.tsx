import { skipToken } from '@kerbside/api';
import { AppLink, links, useDateFormats } from '@kerbside/platform';
import { Box, color, JobStatusChip, Link, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type Job, type PartialJob, useListJobsQuery } from '../generated/endpoints';
import { PanelSection } from './panel-section';

const FIELDS = 'previous_attempt_id,attempt,date,status,reason,vehicle_id';
const MAX_NAMESAKES = 200;

/** A standing order reuses its number, so the chain is followed by its links. */
function chainOf(job: Job, namesakes: PartialJob[]): PartialJob[] {
  const before = ({ previous_attempt_id }: PartialJob): PartialJob[] => {
    const previous = namesakes.find(({ id }) => id === previous_attempt_id);
    return previous ? [...before(previous), previous] : [];
  };
  const after = ({ id }: PartialJob): PartialJob[] => {
    const next = namesakes.find(({ previous_attempt_id }) => previous_attempt_id === id);
    return next ? [next, ...after(next)] : [];
  };
  return [...before(job), job, ...after(job)];
}

/** Every attempt at this job, first to last. */
export function JobAttempts({ job }: { job: Job }) {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  const isInChain = job.previous_attempt_id || job.reattempted;
  const { currentData } = useListJobsQuery(
    isInChain
      ? {
          doNumber: String(job.do_number),
          type: job.type,
          fields: FIELDS,
          sort: '-date',
          limit: MAX_NAMESAKES,
        }
      : skipToken,
  );
  if (!isInChain) return null;

  return (
    <PanelSection title={t('panel.attempts')}>
      <Box component="ol" sx={{ display: 'grid', gap: 1, m: 0, p: 0, typography: 'body2' }}>
        {chainOf(job, currentData?.data ?? []).map(({ id, attempt, date, status = job.status, ...rest }) => {
          const name = t('panel.attempt', { attempt, date: dates.date(String(date)) });
          return (
            <Box
              component="li"
              key={id}
              aria-current={id === job.id}
              sx={{ display: 'flex', alignItems: 'start', gap: 2 }}
            >
              <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
                {id === job.id ? (
                  <strong style={{ fontWeight: 600 }}>{name}</strong>
                ) : (
                  <Link component={AppLink} to={links.day(String(date), { job: id })}>
                    {name}
                  </Link>
                )}
                <Typography variant="caption" component="p" sx={{ color: color.textSecondary }}>
                  {rest.reason}
                </Typography>
              </Box>
              <JobStatusChip status={status} type={job.type} assigned={Boolean(rest.vehicle_id)} />
            </Box>
          );
        })}
      </Box>
    </PanelSection>
  );
}
