import { refreshSession, type SessionState, useSessionState } from '@kerbside/api';
import { useEffect } from 'react';

/** The session's state. On a fresh page it tries the cookie, and again when the network comes back. */
export function useRestoredSession(): SessionState {
  const state = useSessionState();
  useEffect(() => {
    if (state === 'unknown') void refreshSession();
    if (state !== 'unreachable') return;
    addEventListener('online', refreshSession);
    return () => removeEventListener('online', refreshSession);
  }, [state]);
  return state;
}
