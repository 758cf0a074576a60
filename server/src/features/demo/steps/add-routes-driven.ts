import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { addSeconds } from '../../../platform/clock';
import { newId } from '../../../platform/ids';
import { saveSettings } from '../../../platform/settings/settings';
import { createGeofence } from '../../geofences/save-geofence';
import type { Fix } from '../../positions/fix';
import { recordPositions } from '../../positions/record-positions';
import { vehicleSettings } from '../../vehicles/vehicle-settings';
import { driveTowards } from '../made-up/streets';
import type { DemoContext, DemoStep } from './demo-step';

const SPEED_LIMIT_KMH = 60;
const SPEEDING_SHARE = 0.01;
const STEP_METERS = 200;
const STEP_SECONDS = 24;
const AT_DOOR_SECONDS = 240;

interface Visit extends LatLng {
  vehicleId: string;
  date: string;
  at: Date;
}

/** The drive to a door, timed to arrive a few minutes before its proof. */
function driveTo({ city, random }: DemoContext, from: LatLng, visit: Visit): Fix[] {
  const places = [from];
  for (let place = from; distanceMeters(place, visit) > 1; places.push(place))
    ({ place } = driveTowards(city.depot, place, visit, STEP_METERS));

  const fixAt = ({ lat, lng }: LatLng, secondsBefore: number, speedKmh: number): Fix => ({
    id: newId(),
    vehicleId: visit.vehicleId,
    lat,
    lng,
    speedKmh,
    trackedAt: addSeconds(visit.at, -secondsBefore),
  });
  const speed = () =>
    random.chance(SPEEDING_SHARE) ? SPEED_LIMIT_KMH + random.between(5, 15) : random.between(22, 44);
  const drive = places.map((place, index) => {
    const stepsLeft = places.length - 1 - index;
    return fixAt(place, AT_DOOR_SECONDS + stepsLeft * STEP_SECONDS, index > 0 && stepsLeft > 0 ? speed() : 0);
  });
  return [...drive, fixAt(visit, 0, 0)];
}

/** Geofences and a speed limit, and the way that each van came to the jobs that it has finished. */
export const addRoutesDriven: DemoStep = (context) => {
  const { at, now, owner, city } = context;
  const { depot } = city;
  const near = (north: number, east: number) => ({
    lat: depot.lat + north / 1000,
    lng: depot.lng + east / 1000,
  });

  return at(now, async (tx) => {
    await saveSettings(tx, owner, vehicleSettings, { speed_limit: SPEED_LIMIT_KMH });
    await createGeofence(tx, owner, {
      name: 'Depot',
      all_vehicles: true,
      area: { kind: 'circle', center: depot, radius_meters: 250 },
    });
    const corners = [near(8, 6), near(17, 4), near(19, 20), near(13, 27), near(7, 22)];
    await createGeofence(tx, owner, {
      name: 'Low-emission zone',
      all_vehicles: true,
      area: { kind: 'polygon', corners },
    });

    const proofs = await tx.db
      .selectFrom('proofs')
      .innerJoin('jobs', 'jobs.id', 'proofs.job_id')
      .select([
        'jobs.vehicle_id as vehicleId',
        'jobs.date',
        'proofs.happened_at as at',
        'proofs.lat',
        'proofs.lng',
      ])
      .orderBy('jobs.vehicle_id')
      .orderBy('proofs.happened_at')
      .execute();
    const visits = proofs.flatMap(({ vehicleId, lat, lng, ...visit }) =>
      vehicleId && lat !== null && lng !== null ? { ...visit, vehicleId, lat, lng } : [],
    );
    const fixes = visits.flatMap((visit, index) => {
      const last = visits[index - 1];
      if (last?.vehicleId !== visit.vehicleId || last.date !== visit.date)
        return driveTo(context, depot, visit);
      return driveTo(context, last, visit).filter(({ trackedAt }) => trackedAt > last.at);
    });
    await recordPositions(tx, fixes);
  });
};
