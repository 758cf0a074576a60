import { serverNow } from '@kerbside/api';
import { GPS_STATUSES } from '@kerbside/domain/positions/gps-status';
import type { LiveVehicle } from '../fleet/use-live-vehicles';

const RANKS: Record<string, ((vehicle: LiveVehicle) => number) | undefined> = {
  gps: ({ status }) => GPS_STATUSES.indexOf(status),
  // By the minute, as it is shown, so that rows do not swap with every fix.
  seen: ({ seenAt }) =>
    seenAt ? Math.floor((serverNow().getTime() - seenAt.getTime()) / 60_000) : Number.MAX_SAFE_INTEGER,
  distance: ({ distance }) => distance ?? -1,
  today: ({ progress }) => (progress.total > 0 ? progress.finished / progress.total : -1),
};

/** Searches and sorts a fleet that is in order of name. `sort` is a column's id, with `-` for descending. */
export function arrangeVehicles(vehicles: LiveVehicle[], query: string, sort: string): LiveVehicle[] {
  const sought = query.trim().toLowerCase();
  const found = vehicles.filter(({ name, kerbside_id, mobile_number, zones, groups }) =>
    [name, kerbside_id, mobile_number, ...zones, ...groups.map((group) => group.name)].some((text) =>
      text?.toLowerCase().includes(sought),
    ),
  );
  const rank = RANKS[sort.replace(/^-/, '')];
  if (rank) found.sort((one, other) => rank(one) - rank(other));
  return sort.startsWith('-') ? found.reverse() : found;
}
