import { AppLink, links, useDateFormats } from '@kerbside/platform';
import { Box, color, JobStatusChip, Link, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Job } from '../generated/endpoints';
import { PanelSection } from './panel-section';
import { useAttempts } from './use-attempts';

export function JobAttempts({ job }: { job: Job }) {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  const attempts = useAttempts(job);
  if (attempts.length < 2) return null;

  return (
    <PanelSection title={t('panel.attempts')}>
      <Box component="ol" sx={{ display: 'grid', gap: 1, m: 0, p: 0, typography: 'body2' }}>
        {attempts.map(({ id, attempt, date, status = job.status, ...rest }) => {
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
