import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import { readParcelCode } from '@kerbside/domain/labels/parcel-code';

export const parcelNumbers = ({ parcels }: DriverStop) =>
  Array.from({ length: parcels.count }, (_, index) => index + 1);

export const isLoaded = (stop: DriverStop) =>
  parcelNumbers(stop).every((n) => stop.parcels.loaded.includes(n));

/** The stops whose parcels leave the depot on the van. */
export function stopsToLoad(stops: DriverStop[]): DriverStop[] {
  return stops.filter(({ type, status, pick_up }) => type === 'Delivery' && !pick_up && !isOutcome(status));
}

export function countParcels(stops: DriverStop[]): { loaded: number; total: number } {
  const states = stops.flatMap((stop) => parcelNumbers(stop).map((n) => stop.parcels.loaded.includes(n)));
  return { loaded: states.filter(Boolean).length, total: states.length };
}

/** A scanner with Caps Lock on is still a scanner. */
const isSame = (text: string | undefined, other: string) => text?.toLowerCase() === other.toLowerCase();

/**
 * The parcel that a code names, by its label or the job's tracking number. A code without a parcel's number
 * stands for the first that is not among `counted`.
 */
export function findParcel(
  stops: DriverStop[],
  code: string,
  counted: (stop: DriverStop) => number[],
): { stop: DriverStop; parcel: number } | null {
  for (const { doNumber, parcel } of readParcelCode(code)) {
    const stop =
      stops.find(({ do_number }) => do_number === doNumber) ??
      stops.find(
        ({ do_number, details }) => isSame(do_number, doNumber) || isSame(details?.tracking_number, doNumber),
      );
    if (!stop || (parcel ?? 1) > stop.parcels.count) continue;
    return { stop, parcel: parcel ?? parcelNumbers(stop).find((n) => !counted(stop).includes(n)) ?? 1 };
  }
  return null;
}
