import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { gpsStatus } from '@kerbside/domain/positions/gps-status';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import { pairedDevices } from '../driver/devices/pairing';
import { lastPositions } from '../positions/last-positions';
import { findVehicle } from './find-vehicles';
import type { VehicleView } from './schemas';
import type { VehicleRow } from './tables';
import { readVehicleWork } from './vehicle-work';

interface Viewer {
  tx: TenantTransaction;
  caller: Actor;
}

/** Fields that integrations expect and nothing records. */
const UNRECORDED = {
  groups: [],
  checked_in_at: null,
  app_version: null,
  address: null,
  max_speed: null,
  avg_speed: null,
  distance: null,
  route: null,
};

const toNumber = (decimal: string | null) => (decimal === null ? null : Number(decimal));
const toInstant = (time: Date | null | undefined) => time?.toISOString() ?? null;

/** Vehicles as the API shows them, with their phones, their positions and their work on a date. */
export async function viewVehicles(
  { tx, caller }: Viewer,
  rows: VehicleRow[],
  date = dateInZone(tx.now, caller.organisation.timeZone),
): Promise<VehicleView[]> {
  const ids = rows.map(({ id }) => id);
  const phones = await pairedDevices(tx, ids);
  const positions = await lastPositions(tx, ids);
  const { days, stops } = await readVehicleWork(tx, caller, ids, date);

  return rows.map(({ organisation_id, deleted_at, ...row }) => {
    const [phone, position, day, stop] = [
      phones.get(row.id),
      positions.get(row.id),
      days.get(row.id),
      stops.get(row.id),
    ];
    const status = gpsStatus(
      { trackedAt: position?.tracked_at ?? null, connectedAt: phone?.connected_at ?? null },
      tx.now,
    );
    return {
      ...UNRECORDED,
      ...row,
      zones: row.zones ?? [],
      capacity_kg: toNumber(row.capacity_kg),
      capacity_m3: toNumber(row.capacity_m3),
      created_at: row.created_at.toISOString(),

      kerbside_id: phone?.kerbside_id ?? null,
      paired_at: toInstant(phone?.paired_at),
      os_and_version: phone?.os_and_version ?? null,
      connected_at: toInstant(phone?.connected_at),

      status,
      connection: status === 'disconnected' ? 'off' : 'on',
      gps: status === 'connected',
      lat: position?.lat ?? null,
      lng: position?.lng ?? null,
      heading: position?.heading ?? null,
      speed: position?.speed_kmh ?? null,
      battery: position?.battery_percent ?? null,
      tracked_at: toInstant(position?.tracked_at),

      heading_to: stop?.do_number ?? null,
      heading_to_address: stop?.address ?? null,
      last_pod_at: toInstant(day?.last_pod_at),
      progress: { total: day?.total ?? 0, finished: day?.finished ?? 0 },
    };
  });
}

export async function viewVehicle(viewer: Viewer, id: string, date?: string): Promise<VehicleView> {
  const [vehicle] = await viewVehicles(viewer, [await findVehicle(viewer.tx, id)], date);
  if (!vehicle) throw notFound();
  return vehicle;
}
