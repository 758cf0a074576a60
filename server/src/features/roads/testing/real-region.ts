import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { parse } from 'csv-parse/sync';

/** Real extracts are not in the repository. They are used when they lie beside it. */
export const realFile = (name: string): string =>
  fileURLToPath(new URL(`../../../../../../shared/region/${name}`, import.meta.url));

export const hasRealRegion = existsSync(realFile('liechtenstein.osm.pbf'));

/** The places of a real day's 600 jobs. */
export function realJobPlaces(): LatLng[] {
  const rows = parse<Record<string, string>>(readFileSync(realFile('orders.csv')), { columns: true });
  const jobs = new Map(rows.map((row) => [row['D.O. No.'], row]));
  return [...jobs.values()].map((row) => ({ lat: Number(row.Latitude), lng: Number(row.Longitude) }));
}
