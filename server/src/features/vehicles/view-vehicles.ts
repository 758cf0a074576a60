import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { gpsStatus } from '@kerbside/domain/positions/gps-status';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import { readSettings } from '../../platform/settings/settings';
import { pairedDevices } from '../driver/devices/pairing';
import { readShifts } from '../driver/shifts/shifts';
import { lastPositions } from '../positions/last-positions';
import { readMileage } from '../positions/mileage';
import { findVehicle } from './find-vehicles';
import { readKnownGroups } from './read-vehicle-groups';
import type { VehicleView } from './schemas';
import type { VehicleRow } from './tables';
import { vehicleSettings } from './vehicle-settings';
import { readVehicleWork } from './vehicle-work';

interface Viewer {
  tx: TenantTransaction;
  caller: Actor;
}

/** Fields that integrations expect and nothing records. */
const UNRECORDED = { app_version: null, address: null };

const toNumber = (decimal: string | null) => (decimal === null ? null : Number(decimal));
const toInstant = (time: Date | null | undefined) => time?.toISOString() ?? null;

async function readTrackers(tx: TenantTransaction, ids: string[]) {
  const rows = await tx.db
    .selectFrom('trackers')
    .select(['vehicle_id', 'speed_unit', 'created_at'])
    .where('vehicle_id', '=', anyOf(ids))
    .execute();
  return new Map(
    rows.map(({ vehicle_id, speed_unit, created_at }) => [
      vehicle_id,
      { speed_unit, created_at: created_at.toISOString() },
    ]),
  );
}

/** Vehicles as the API shows them, with their phones, their positions and their work on a date. */
export async function viewVehicles(
  { tx, caller }: Viewer,
  rows: VehicleRow[],
  date = dateInZone(tx.now, caller.organisation.timeZone),
): Promise<VehicleView[]> {
  const ids = rows.map(({ id }) => id);
  const phones = await pairedDevices(tx, ids);
  const shifts = await readShifts(tx, ids, date);
  const trackers = await readTrackers(tx, ids);
  const positions = await lastPositions(tx, ids);
  const mileage = await readMileage(tx, ids, date);
  const known = await readKnownGroups(tx, caller);
  const { location_interval_seconds } = await readSettings(tx, vehicleSettings);
  const { days, stops } = await readVehicleWork(tx, caller, ids, date);

  return rows.map(({ organisation_id, deleted_at, group_ids, ...row }) => {
    const [phone, position, day, stop] = [
      phones.get(row.id),
      positions.get(row.id),
      days.get(row.id),
      stops.get(row.id),
    ];
    const heard = { trackedAt: position?.tracked_at ?? null, connectedAt: phone?.connected_at ?? null };
    const status = gpsStatus(heard, tx.now, location_interval_seconds);
    return {
      ...UNRECORDED,
      ...row,
      groups: known.groups.filter(({ id }) => group_ids.includes(id)),
      contractor_group_name:
        known.contractorGroups.find(({ id }) => id === row.contractor_group_id)?.name ?? null,
      zones: row.zones ?? [],
      capacity_kg: toNumber(row.capacity_kg),
      capacity_m3: toNumber(row.capacity_m3),
      created_at: row.created_at.toISOString(),

      kerbside_id: phone?.kerbside_id ?? null,
      detrack_id: phone?.kerbside_id ?? null,
      paired_at: toInstant(phone?.paired_at),
      os_and_version: phone?.os_and_version ?? null,
      connected_at: toInstant(phone?.connected_at),
      checked_in_at: toInstant(shifts.get(row.id)?.checked_in_at),
      tracker: trackers.get(row.id) ?? null,
      location_interval_seconds,

      status,
      connection: status === 'disconnected' ? 'off' : 'on',
      gps: status === 'connected',
      lat: position?.lat ?? null,
      lng: position?.lng ?? null,
      heading: position?.heading ?? null,
      speed: position?.speed_kmh ?? null,
      battery: position?.battery_percent ?? null,
      tracked_at: toInstant(position?.tracked_at),
      ...mileage(row.id),
      route: null,

      heading_to: stop?.do_number ?? null,
      heading_to_id: stop?.id ?? null,
      heading_to_address: stop?.address ?? null,
      last_pod_at: toInstant(day?.last_pod_at),
      progress: { total: day?.total ?? 0, finished: day?.finished ?? 0 },
    };
  });
}

export async function viewVehicle(viewer: Viewer, id: string, date?: string): Promise<VehicleView> {
  const [vehicle] = await viewVehicles(viewer, [await findVehicle(viewer.tx, viewer.caller, id)], date);
  if (!vehicle) throw notFound();
  return vehicle;
}
