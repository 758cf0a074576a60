import { skipToken } from '@kerbside/api';
import { useEffect, useEffectEvent } from 'react';
import { type RoutePlanProgress, useGetRoutePlanProgressQuery } from '../../generated/endpoints';
import { useBench } from '../bench-context';

/** As often as the server writes it. */
const POLL_MS = 500;

/** How far the planning has got. It is the server's to know, so a reload loses nothing. */
export function useProgress(): RoutePlanProgress | undefined {
  const { plan, screen, refetch } = useBench();
  const { currentData, fulfilledTimeStamp } = useGetRoutePlanProgressQuery(
    screen.showsProgress ? { id: plan.id } : skipToken,
    { pollingInterval: POLL_MS, refetchOnMountOrArgChange: true },
  );
  const progress = currentData?.data;
  const endSeenAt = progress && progress.status !== 'planning' ? fulfilledTimeStamp : undefined;
  const fetchResult = useEffectEvent(refetch);
  useEffect(() => {
    if (endSeenAt) fetchResult();
  }, [endSeenAt]);
  return progress;
}
