import { toApiError, useConnectionState, useLiveUpdates } from '@kerbside/api';
import { type GetTrackingApiArg, type Tracking, useGetTrackingQuery } from '../generated/endpoints';
import { InvalidLink, LoadingPage, TrackingFailed } from './page-states';
import { TrackingView } from './tracking-view';

/** For what changes with no event: a van that has stood too long, a window that ends, midnight. */
const POLL_MILLISECONDS = 30_000;

interface LinkProps {
  link: GetTrackingApiArg;
}

/** Apart from the page, so that only a link that works opens a socket. */
function LiveTracking({ link, tracking, hasFailed }: LinkProps & { tracking: Tracking; hasFailed: boolean }) {
  useLiveUpdates({ linkToken: `${link.t}/${link.k}` });
  const isOutOfTouch = useConnectionState() === 'lost' || hasFailed;
  return <TrackingView tracking={tracking} isOutOfTouch={isOutOfTouch} />;
}

export function TrackingPage({ link }: LinkProps) {
  const { currentData, error, isFetching, refetch } = useGetTrackingQuery(link, {
    pollingInterval: POLL_MILLISECONDS,
  });

  if (toApiError(error).code === 'not_found') return <InvalidLink />;
  if (currentData)
    return <LiveTracking key={link.k} link={link} tracking={currentData.data} hasFailed={Boolean(error)} />;
  return error && !isFetching ? <TrackingFailed onRetry={refetch} /> : <LoadingPage />;
}
