import { openLiveSocket } from '@kerbside/api/live-socket';
import { useEffect } from 'react';
import { usePhone, usePhoneState } from './phone-context';

/** Syncs at the start, when the signal or the driver comes back, and when the office changes the day. */
export function useSync(): void {
  const { sync } = usePhone();
  const { session } = usePhoneState();
  const pairedSecret = session?.day ? session.secret : null;

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('online', sync, { signal });
    // Losing the signal is worth a failed attempt too: that is what puts it on the screen.
    window.addEventListener('offline', sync, { signal });
    document.addEventListener('visibilitychange', sync, { signal });
    void sync();
    return () => listening.abort();
  }, [sync]);

  useEffect(() => {
    if (!pairedSecret) return;
    return openLiveSocket({
      caller: 'driver',
      getToken: () => pairedSecret,
      onReady: sync,
      onEvent: sync,
      onRefused: sync,
    });
  }, [pairedSecret, sync]);
}
