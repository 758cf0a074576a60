import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { type Area, type Catalogue, indexPaths, type Street, unpackStreet } from './index-format';
import { KeyTable } from './key-table';

const MAX_CACHED_STREETS = 2000;

/** One region's index. It reads synchronously, so it belongs in a worker thread. */
export class AddressIndex {
  readonly streetKeys: KeyTable;
  readonly townKeys: KeyTable;
  readonly postcodeKeys: KeyTable;
  private readonly catalogue: Catalogue;
  private readonly file: number;
  private readonly cache = new Map<number, Street>();

  constructor(folder: string) {
    const paths = indexPaths(folder);
    this.catalogue = JSON.parse(gunzipSync(readFileSync(paths.catalogue)).toString());
    this.streetKeys = new KeyTable(this.catalogue.streetKeys);
    this.townKeys = new KeyTable(this.catalogue.townKeys);
    this.postcodeKeys = new KeyTable(this.catalogue.postcodeKeys);
    this.file = openSync(paths.streets, 'r');
  }

  /** Where a street is, without reading it. */
  centreOf(id: number): LatLng {
    return { lat: this.catalogue.lats[id] ?? 0, lng: this.catalogue.lngs[id] ?? 0 };
  }

  street(id: number): Street {
    const cached = this.cache.get(id);
    if (cached) return cached;
    const [start = 0, end = 0] = this.catalogue.offsets.slice(id, id + 2);
    const bytes = Buffer.allocUnsafe(end - start);
    readSync(this.file, bytes, 0, bytes.length, start);
    const street = unpackStreet(bytes);
    if (this.cache.size >= MAX_CACHED_STREETS) this.cache.clear();
    this.cache.set(id, street);
    return street;
  }

  areas(ids: number[]): Area[] {
    return ids.flatMap((id) => {
      const stored = this.catalogue.areas[id];
      if (!stored) return [];
      const [name, lat, lng, reachMeters, country] = stored;
      return { name, lat, lng, reachMeters, country };
    });
  }

  close(): void {
    closeSync(this.file);
  }
}
