import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { AppLink, errorMessage, links, useToday, useUrlState } from '@kerbside/platform';
import {
  Alert,
  Button,
  DateStepper,
  EmptyState,
  FailedState,
  LoadingState,
  PageHeader,
  pageGutter,
  SegmentedControl,
  useToast,
} from '@kerbside/ui';
import { MapPinCheck, RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router-dom';
import {
  useGetAddressProgressQuery,
  useListDayAddressesQuery,
  useRetryDayAddressesMutation,
} from '../generated/endpoints';
import { AddressDesk } from './address-desk';
import { PlacingProgress } from './address-notice';

const LISTS = ['doubtful', 'pinned', 'all'] as const;

export function AddressesPage() {
  const { t } = useTranslation('mf-map');
  const toast = useToast();
  const navigate = useNavigate();
  const today = useToday();
  const { date: wanted = '' } = useParams();
  const date = isCalendarDate(wanted) ? wanted : today;
  const url = useUrlState<'list' | 'job'>();
  const list = LISTS.find((name) => name === url.read('list')) ?? 'doubtful';
  const jobId = url.read('job') ?? undefined;

  const { currentData: reply, error, refetch } = useListDayAddressesQuery({ date, list, jobId });
  const progress = useGetAddressProgressQuery({ date }).currentData?.data;
  const [retry, retrying] = useRetryDayAddressesMutation();

  async function lookAgain() {
    const { data, error: refusal } = await retry({ body: { data: { date } } });
    if (data) toast({ message: t('addresses.lookingAgain', { count: data.data.job_count }) });
    else toast({ message: errorMessage(refusal), severity: 'error' });
  }

  function content() {
    if (!reply)
      return error ? <FailedState description={errorMessage(error)} onRetry={refetch} /> : <LoadingState />;
    const { data, total_count, corners } = reply;
    if (data.length > 0)
      return (
        <AddressDesk
          key={`${date} ${list} ${jobId}`}
          date={date}
          addresses={data}
          total={total_count}
          corners={corners}
        />
      );
    const emptiness =
      (jobId && 'job') || (progress?.total === 0 && 'all') || (progress?.waiting && 'waiting') || list;
    return (
      <EmptyState
        role="status"
        icon={MapPinCheck}
        title={t(`addresses.empty.${emptiness}.title`)}
        description={t(`addresses.empty.${emptiness}.description`)}
        actions={
          <Button component={AppLink} to={links.day(date)}>
            {t('addresses.openDay')}
          </Button>
        }
      />
    );
  }

  return (
    <>
      <PageHeader
        title={t('addresses.title')}
        actions={
          reply?.can_search &&
          Boolean(progress?.doubtful) && (
            <Button startIcon={<RotateCw />} loading={retrying.isLoading} onClick={lookAgain}>
              {t('addresses.lookAgain')}
            </Button>
          )
        }
      >
        <DateStepper
          date={date}
          today={today}
          onChange={(next) => navigate(`${links.addresses(next)}?${url.searchWith({ job: null })}`)}
        />
        {jobId ? (
          <Button onClick={() => url.change({ job: null })}>{t('addresses.wholeDay')}</Button>
        ) : (
          <SegmentedControl
            label={t('addresses.lists.label')}
            options={LISTS.map((value) => ({
              value,
              label:
                value === 'doubtful' && progress?.doubtful
                  ? t('addresses.lists.counted', { count: progress.doubtful })
                  : t(`addresses.lists.${value}`),
            }))}
            value={list}
            onChange={(next) => url.change({ list: next === 'doubtful' ? null : next })}
          />
        )}
      </PageHeader>
      {progress && <PlacingProgress progress={progress} />}
      {reply?.can_search === false && Boolean(progress?.unplaced) && (
        <Alert
          severity="info"
          sx={{ mx: pageGutter, mb: 1.5, py: 0.5 }}
          action={
            <Button component={AppLink} to={links.geocodingSettings()} variant="text" sx={{ flex: 'none' }}>
              {t('addresses.setUp')}
            </Button>
          }
        >
          {t('addresses.noSearch')}
        </Alert>
      )}
      {content()}
    </>
  );
}
