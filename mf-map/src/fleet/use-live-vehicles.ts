import { serverNow, subscribeToPositions } from '@kerbside/api';
import type { LivePosition } from '@kerbside/domain/live/live-messages';
import { formatAge } from '@kerbside/domain/positions/format-age';
import { type GpsStatus, gpsStatus } from '@kerbside/domain/positions/gps-status';
import { useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Vehicle } from './use-fleet';

const SAMPLE_MS = 2000;

export interface LiveVehicle extends Vehicle {
  /** When the phone was last heard from, with or without a position. */
  seenAt: Date | null;
  seenAge: string | null;
  positionAge: string | null;
  status: GpsStatus;
}

function toLive(
  fetched: Vehicle,
  position: LivePosition | undefined,
  now: Date,
  language: string,
): LiveVehicle {
  const isNewer = position && position.tracked_at > (fetched.tracked_at ?? '');
  const vehicle = isNewer ? { ...fetched, ...position } : fetched;
  const trackedAt = vehicle.tracked_at ? new Date(vehicle.tracked_at) : null;
  const connectedAt = vehicle.connected_at ? new Date(vehicle.connected_at) : null;
  const seenAt = trackedAt && (!connectedAt || trackedAt > connectedAt) ? trackedAt : connectedAt;
  return {
    ...vehicle,
    seenAt,
    seenAge: seenAt && formatAge(seenAt, now, language),
    positionAge: trackedAt && formatAge(trackedAt, now, language),
    status: gpsStatus({ trackedAt, connectedAt }, now, vehicle.location_interval_seconds),
  };
}

/**
 * Vehicles as text shows them: ageing, and with their newest positions. It samples the feed, so that
 * a busy fleet costs one render every few seconds. Call it in the component that shows the text.
 */
export function useLiveVehicles(vehicles: readonly Vehicle[]): LiveVehicle[] {
  const { language } = useTranslation().i18n;
  const [sample, setSample] = useState(() => ({
    now: serverNow(),
    positions: new Map<string, LivePosition>(),
  }));

  useEffect(() => {
    const newest = new Map<string, LivePosition>();
    const unsubscribe = subscribeToPositions((positions) => {
      for (const position of positions) {
        if (position.tracked_at > (newest.get(position.vehicle_id)?.tracked_at ?? ''))
          newest.set(position.vehicle_id, position);
      }
    });
    const timer = setInterval(() => setSample({ now: serverNow(), positions: new Map(newest) }), SAMPLE_MS);
    return () => {
      unsubscribe();
      clearInterval(timer);
    };
  }, []);

  return useMemo(
    () => vehicles.map((vehicle) => toLive(vehicle, sample.positions.get(vehicle.id), sample.now, language)),
    [vehicles, sample, language],
  );
}
