import { MAX_SCHEDULES } from '@kerbside/domain/recurrence/schedule';
import { links, type SlotData } from '@kerbside/platform';
import { HomeCard } from '@kerbside/platform/home-card';
import { Repeat } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useListScheduleRunsQuery } from '../generated/endpoints';

/** On Home, on a day that has recurring jobs: one that was refused at midnight is in no list of jobs. */
export function RefusedJobsCard({ date }: SlotData['home-card']) {
  const { t } = useTranslation('mf-jobs', { keyPrefix: 'schedules.card' });
  const runs = useListScheduleRunsQuery({ date, limit: MAX_SCHEDULES }).currentData?.data ?? [];
  if (runs.every(({ reason }) => reason !== null)) return null;
  const troubled = runs.filter(({ refused }) => refused.length > 0);
  return (
    <HomeCard
      title={t('title')}
      icon={Repeat}
      tone="failed"
      count={troubled.reduce((sum, { refused }) => sum + refused.length, 0)}
      detail={t('schedules', { count: troubled.length, name: troubled[0]?.name })}
      to={links.scheduleLog(undefined, date)}
    />
  );
}
