import { AppLink, errorMessage, links, useDateFormats } from '@kerbside/platform';
import { Alert, Box, Button, DetailList, JobStatusChip, Link, LoadingState } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type Job, useGetJobReturnQuery } from '../generated/endpoints';
import { PanelSection } from './panel-section';

/** Joins a delivery and the collection that its recipient booked, from either side. */
export function JobReturn({ job }: { job: Job }) {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  const isBooked = job.milestones.some(({ event }) => event === 'return_booked');
  const { currentData, error, refetch } = useGetJobReturnQuery({ id: job.id }, { skip: !isBooked });
  const found = currentData?.data;
  if (!isBooked || found === null) return null;

  const otherType = job.type === 'Delivery' ? 'Collection' : 'Delivery';
  const other = found?.other && (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      <Link component={AppLink} to={links.day(found.other.date, { job: found.other.id })}>
        {t('return.job', { number: found.other.do_number, date: dates.date(found.other.date) })}
      </Link>
      <JobStatusChip status={found.other.status} type={otherType} assigned={found.other.is_assigned} />
    </Box>
  );
  return (
    <PanelSection title={t('return.title')}>
      {found && (
        <DetailList
          details={[
            { label: t(`return.${otherType}`), value: other ?? t('return.gone') },
            { label: t('return.reason'), value: t(`domain:returnReasons.${found.reason}`) },
          ]}
        />
      )}
      {!found && !error && <LoadingState rows={2} />}
      {!found && error && (
        <Alert severity="error" action={<Button onClick={refetch}>{t('ui:failed.retry')}</Button>}>
          {errorMessage(error)}
        </Alert>
      )}
    </PanelSection>
  );
}
