import { api, useSessionState } from '@kerbside/api';
import { useEffect } from 'react';
import { useDispatch } from 'react-redux';

/** Empties the cache, so that the next person to sign in sees nothing of the last one's. */
export function useForgetEndedSession(): void {
  const state = useSessionState();
  const dispatch = useDispatch();
  useEffect(() => {
    if (state === 'ended' || state === 'expired') dispatch(api.util.resetApiState());
  }, [state, dispatch]);
}
