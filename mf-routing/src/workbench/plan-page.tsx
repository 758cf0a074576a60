import { skipToken, subscribeToLiveEvents, toApiError } from '@kerbside/api';
import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { AppLink, errorMessage, links, useToday, useUrlState } from '@kerbside/platform';
import { Button, EmptyState, FailedState, LoadingState, NoPermissionState } from '@kerbside/ui';
import { RouteOff } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'react-router-dom';
import { useGetRoutePlanQuery } from '../generated/endpoints';
import type { Plans } from '../plan/arrangement';
import { isTransferPath } from './use-bench-view';
import { Workbench } from './workbench';

/** A plan is a large reply, and on a busy day some job of it changes every second. */
const JOB_NEWS_MS = 5000;

function useJobNews(plans: Plans | undefined, onNews: () => void): void {
  const isOurs = useEffectEvent((ids: string[] | undefined) =>
    plans?.some(({ jobs }) => jobs.some(({ id }) => ids?.includes(id) ?? true)),
  );
  const tell = useEffectEvent(onNews);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = subscribeToLiveEvents((event) => {
      if (event.type !== 'changed' || event.tag !== 'Job' || timer || !isOurs(event.ids)) return;
      timer = setTimeout(() => {
        timer = undefined;
        tell();
      }, JOB_NEWS_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
}

/** A driver's route or a fleet's plan, and the transfer screen of either. */
export function PlanPage() {
  const { t } = useTranslation('mf-routing');
  const { id = '', date = '' } = useParams();
  const today = useToday();
  const isTransfer = isTransferPath(useLocation().pathname);
  const partnerId = useUrlState<'with'>().read('with');
  const own = useGetRoutePlanQuery({ id }, { refetchOnMountOrArgChange: true });
  const plan = own.currentData?.data;
  const isPair = isTransfer && partnerId && plan?.kind === 'single';
  const other = useGetRoutePlanQuery(isPair ? { id: partnerId } : skipToken, {
    refetchOnMountOrArgChange: true,
  });
  const partner = other.currentData?.data;

  const plans = useMemo((): Plans | undefined => {
    if (!plan) return undefined;
    const isMatch =
      partner?.kind === 'single' &&
      partner.date === plan.date &&
      partner.routes[0]?.vehicle_id !== plan.routes[0]?.vehicle_id;
    return isMatch ? [plan, partner] : [plan];
  }, [plan, partner]);
  function refetch() {
    void own.refetch();
    if (isPair) void other.refetch();
  }
  useJobNews(plans, refetch);

  const { status } = toApiError(own.error);
  const back = (
    <Button component={AppLink} to={links.routes(isCalendarDate(date) ? date : today)}>
      {t('bench.back')}
    </Button>
  );
  if (status === 403)
    return <NoPermissionState heading="h1" description={errorMessage(own.error)} actions={back} />;
  if (status === 404 || status === 422) {
    return (
      <EmptyState
        icon={RouteOff}
        heading="h1"
        title={t('bench.gone.title')}
        description={t('bench.gone.description')}
        actions={back}
      />
    );
  }
  if (plans) return <Workbench key={plans.map((each) => each.id).join()} latest={plans} refetch={refetch} />;
  if (own.isError)
    return <FailedState heading="h1" description={errorMessage(own.error)} onRetry={own.refetch} />;
  return <LoadingState rows={12} />;
}
