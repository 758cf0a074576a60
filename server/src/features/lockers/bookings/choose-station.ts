import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { message } from '../../../platform/messages';
import { freeLockers, type Station } from '../stations/find-stations';
import type { BookingBatch } from './booking-batch';

/** Why a station cannot take a parcel, or null. */
export function obstacleAt(station: Station): string | null {
  const { name } = station;
  if (station.is_closed) return message('lockers.reasons.closed', { name });
  return freeLockers(station) === 0 ? message('lockers.reasons.full', { name }) : null;
}

/** As the crow flies. */
export function nearestWithRoom({ stations, settings }: BookingBatch, place: LatLng): Station | undefined {
  return stations
    .filter((station) => !station.is_closed && freeLockers(station) > 0)
    .map((station) => ({
      station,
      meters: distanceMeters(place, { lat: station.address_lat, lng: station.address_lng }),
    }))
    .filter(({ meters }) => meters <= settings.nearest_km * 1000)
    .sort((a, b) => a.meters - b.meters)[0]?.station;
}
