import { endSession, refreshSession, toApiError, useLiveUpdates } from '@kerbside/api';
import { errorMessage, ProfileContext } from '@kerbside/platform';
import { FailedState } from '@kerbside/ui';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { BarePage } from '../frame/bare-page';
import { Frame } from '../frame/frame';
import { useGetProfileQuery } from '../generated/endpoints';
import { useRestoredSession } from './use-restored-session';

/** Frames its routes for a signed-in user. Others go to sign in, unless the routes admit visitors. */
export function SignInGuard({ admitsVisitors = false }: { admitsVisitors?: boolean }) {
  const state = useRestoredSession();
  const [stateOnArrival] = useState(state);
  const { pathname, search } = useLocation();

  if (state === 'unknown') return null;
  if (state === 'active') return <SignedIn />;
  if (admitsVisitors) return <BarePage />;
  if (state === 'unreachable') return <NoConnection onRetry={refreshSession} />;

  // Someone who has just signed out is not on their way anywhere.
  const hasJustLeft = state === 'ended' && stateOnArrival !== 'ended';
  return <Navigate to="/login" replace state={hasJustLeft ? null : { target: pathname + search }} />;
}

function SignedIn() {
  useLiveUpdates();
  const { data: reply, error, refetch } = useGetProfileQuery();

  const isRefused = error !== undefined && [401, 403, 404].includes(toApiError(error).status);
  useEffect(() => {
    if (isRefused) endSession('expired');
  }, [isRefused]);

  if (!reply) return error && <NoConnection reason={errorMessage(error)} onRetry={refetch} />;
  return (
    <ProfileContext value={reply.data}>
      <Frame>
        <Outlet />
      </Frame>
    </ProfileContext>
  );
}

function NoConnection({ reason, onRetry }: { reason?: string; onRetry(): void }) {
  const { t } = useTranslation('shell');
  return (
    <BarePage>
      <FailedState
        heading="h1"
        title={t('connection.error')}
        description={
          navigator.onLine ? (reason ?? t('platform:errors.unreachable')) : t('connection.offline')
        }
        onRetry={onRetry}
      />
    </BarePage>
  );
}
