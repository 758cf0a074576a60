import { openLiveSocket } from '@kerbside/api/live-socket';
import { useEffect } from 'react';
import { usePhone, usePhoneState } from './phone-context';

// Losing the signal is worth a failed attempt too: that is what puts it on the screen.
const EVENTS = ['online', 'offline', 'visibilitychange'];

/** Syncs at the start, when the signal or the driver comes back, and when the office changes the day. */
export function useSync(): void {
  const { sync } = usePhone();
  const { session } = usePhoneState();
  const pairedSecret = session?.day ? session.secret : null;

  useEffect(() => {
    for (const event of EVENTS) addEventListener(event, sync);
    void sync();
    return () => {
      for (const event of EVENTS) removeEventListener(event, sync);
    };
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
