import type { Place, PositionPayload } from '@kerbside/domain/driver/driver-actions';

const REPEAT_MILLISECONDS = 5000;
const KILOMETRES_AN_HOUR_PER_METRE_A_SECOND = 3.6;

export type LocationProblem = 'refused' | 'unavailable' | 'insecure';

const finite = (value: number | null) => (Number.isFinite(value) ? value : null);

/** Only some browsers tell. Its `level`, from 0 to 1, keeps itself up to date. */
type WithBattery = Navigator & { getBattery?(): Promise<{ level: number }> };

/** Follows the phone. The browser is silent while it stands still, so the last place is repeated. */
export function watchPlace(
  onProblem: (problem: LocationProblem | null) => void,
  onPlace: (place: PositionPayload) => void,
) {
  let latest: PositionPayload | null = null;
  let watchId: number | null = null;
  let battery: { level: number } | undefined;
  (navigator as WithBattery).getBattery?.().then(
    (found) => {
      battery = found;
    },
    () => undefined,
  );

  function onFix({ coords }: GeolocationPosition) {
    const speed = finite(coords.speed);
    latest = {
      lat: coords.latitude,
      lng: coords.longitude,
      accuracy: finite(coords.accuracy),
      heading: finite(coords.heading),
      speed: speed && speed * KILOMETRES_AN_HOUR_PER_METRE_A_SECOND,
      battery: battery && Math.round(battery.level * 100),
    };
    onProblem(null);
    onPlace(latest);
  }

  function onError(error: GeolocationPositionError) {
    latest = null;
    onProblem(error.code === error.PERMISSION_DENIED ? 'refused' : 'unavailable');
  }

  function pause() {
    if (watchId !== null) navigator.geolocation.clearWatch(watchId);
    watchId = null;
    latest = null;
  }

  function restart() {
    pause();
    // A hidden page gets no fixes, so what it last knew goes stale.
    if (document.hidden) return;
    if (!window.isSecureContext) return onProblem('insecure');
    watchId = navigator.geolocation.watchPosition(onFix, onError, { enableHighAccuracy: true });
  }

  const timer = setInterval(() => latest && onPlace(latest), REPEAT_MILLISECONDS);
  document.addEventListener('visibilitychange', restart);
  restart();

  return {
    restart,
    here: (): Place | null => latest && { lat: latest.lat, lng: latest.lng, accuracy: latest.accuracy },
    stop() {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', restart);
      pause();
    },
  };
}
