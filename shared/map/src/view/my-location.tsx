import type { LatLng } from '@kerbside/domain/positions/distance';
import { CircularProgress, IconButton, Tooltip, useToast } from '@kerbside/ui';
import { LocateFixed } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SpotLayer } from '../trail/spot-layer';
import { useMap } from './map-context';
import { ControlGroup } from './zoom-controls';

const TIMEOUT_MS = 10_000;

function reasonOf({ code, PERMISSION_DENIED, TIMEOUT }: GeolocationPositionError): string {
  if (code === TIMEOUT) return 'timedOut';
  return code === PERMISSION_DENIED ? 'refused' : 'unavailable';
}

/** A button that shows where the user is. The place never leaves the browser. */
export function MyLocation() {
  const { t } = useTranslation('map');
  const toast = useToast();
  const { camera } = useMap();
  const [place, setPlace] = useState<LatLng>();
  const [isAsking, setAsking] = useState(false);

  function fail(reason: string) {
    setAsking(false);
    toast({ severity: 'error', message: t(`myLocation.${reason}`) });
  }

  function locate() {
    if (!navigator.geolocation) return fail('unavailable');
    setAsking(true);
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => {
        const found = { lat: coords.latitude, lng: coords.longitude };
        setAsking(false);
        setPlace(found);
        camera.goTo([found]);
      },
      (error) => fail(reasonOf(error)),
      { timeout: TIMEOUT_MS },
    );
  }

  return (
    <ControlGroup style={{ top: 120 }}>
      <Tooltip title={t('myLocation.label')} placement="left" disableInteractive>
        <IconButton onClick={locate}>
          {isAsking ? <CircularProgress aria-hidden size={16} /> : <LocateFixed />}
        </IconButton>
      </Tooltip>
      {place && <SpotLayer place={place} text={t('myLocation.here')} />}
    </ControlGroup>
  );
}
