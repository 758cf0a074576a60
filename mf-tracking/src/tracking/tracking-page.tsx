import { useConnectionState, useLiveUpdates } from '@kerbside/api';
import { usePageTitle } from '@kerbside/platform';
import type { ReactNode } from 'react';
import { type GetTrackingApiArg, type Tracking, useGetTrackingQuery } from '../generated/endpoints';
import { isInvalidLink, PendingPage } from '../page/page-states';
import { TrackingView } from './tracking-view';

/** For what changes with no event: the stops before this one, a van that has stood too long, a window's end, midnight. */
const POLL_MILLISECONDS = 30_000;

interface TrackingPageProps {
  link: GetTrackingApiArg;
  /** Beside the sender's name. */
  action?: ReactNode;
}

/** Apart from the page, so that only a link that works opens a socket. */
function LiveTracking({
  hasFailed,
  ...view
}: TrackingPageProps & { tracking: Tracking; hasFailed: boolean }) {
  useLiveUpdates({ linkToken: `${view.link.t}/${view.link.k}` });
  usePageTitle(view.tracking.do_number);
  const isOutOfTouch = useConnectionState() === 'lost' || hasFailed;
  return <TrackingView {...view} isOutOfTouch={isOutOfTouch} />;
}

export function TrackingPage(props: TrackingPageProps) {
  const query = useGetTrackingQuery(props.link, { pollingInterval: POLL_MILLISECONDS });
  const { currentData, error } = query;
  if (!currentData || isInvalidLink(error)) return <PendingPage page="tracking" query={query} />;
  return (
    <LiveTracking key={props.link.k} {...props} tracking={currentData.data} hasFailed={Boolean(error)} />
  );
}
