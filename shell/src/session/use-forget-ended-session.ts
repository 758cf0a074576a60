import { api, onIdentityLost, shareSessionWithTabs } from '@kerbside/api';
import { useEffect } from 'react';
import { useDispatch } from 'react-redux';

/** Empties the cache, so that the next person, or organisation, sees nothing of the last. It follows other tabs too. */
export function useForgetEndedSession(): void {
  const dispatch = useDispatch();
  useEffect(() => onIdentityLost(() => dispatch(api.util.resetApiState())), [dispatch]);
  useEffect(shareSessionWithTabs, []);
}
