import { jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import { isClosed } from '@kerbside/domain/jobs/job-status';
import { AppLink, links } from '@kerbside/platform';
import { Alert, Box, Button, DetailList, fontFamily, JobStatusChip } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type MapJob, placeOf } from './map-jobs';
import { SummaryCard } from './summary-card';

interface JobSummaryProps {
  job: MapJob;
  date: string;
  vehicleName: string | undefined;
  onClose(): void;
}

export function JobSummary({ job, date, vehicleName, onClose }: JobSummaryProps) {
  const { t } = useTranslation('mf-map');
  return (
    <SummaryCard
      label={t('map.job.summary', { number: job.do_number })}
      title={<span style={{ fontFamily: fontFamily.mono, fontWeight: 400 }}>{job.do_number}</span>}
      badge={<JobStatusChip status={job.status} type={job.type} assigned={job.vehicle_id !== null} />}
      onClose={onClose}
    >
      <DetailList
        details={[
          {
            label: t(jobFieldLabelKey('deliver_to_collect_from', job.type)),
            value: job.deliver_to_collect_from,
          },
          { label: t(jobFieldLabelKey('address')), value: job.address },
          { label: t(jobFieldLabelKey('time_window')), value: job.time_window },
          { label: t(jobFieldLabelKey('assign_to')), value: vehicleName },
        ]}
      />
      {!placeOf(job) && <Alert severity="info">{t('map.job.unplaced')}</Alert>}
      <Box sx={{ display: 'flex', gap: 1, mt: 0.5 }}>
        <Button component={AppLink} to={links.day(date, { job: job.id })}>
          {t('map.job.open')}
        </Button>
        {!isClosed(job.status) && (
          <Button component={AppLink} to={links.addresses(date, { job: job.id })}>
            {t('map.job.fixPin')}
          </Button>
        )}
      </Box>
    </SummaryCard>
  );
}
