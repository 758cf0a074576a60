import { join } from 'node:path';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { LatLng } from '@kerbside/domain/positions/distance';
import type { StoredKeys } from './key-table';

// An index is a catalogue, which a search holds in memory, and a file of streets, which it reads one at a time.

export const indexPaths = (folder: string) => ({
  catalogue: join(folder, 'catalogue.json.gz'),
  streets: join(folder, 'streets.bin'),
});

export interface House extends LatLng {
  number: string;
  postcode: string | null;
}

/** The stretch of a street that lies in one town. */
export interface Street extends LatLng {
  /** The usual name first. */
  names: string[];
  /** Stretches that join up share this. */
  road: number;
  town: string | null;
  municipality: string | null;
  /** The keys of every name that people may give for its town. */
  townKeys: string[];
  /** The commonest first. */
  postcodes: string[];
  country: string | null;
  houses: House[];
}

export interface Area extends LatLng {
  name: string;
  /** How far its streets lie from its centre. */
  reachMeters: number;
  country: string | null;
}

export type StoredArea = [
  name: string,
  lat: number,
  lng: number,
  reachMeters: number,
  country: string | null,
];

export interface Catalogue {
  streetKeys: StoredKeys;
  /** Street `id` is the bytes from `offsets[id]` to the next offset. */
  offsets: number[];
  lats: number[];
  lngs: number[];
  townKeys: StoredKeys;
  postcodeKeys: StoredKeys;
  areas: StoredArea[];
}

type StoredHouse = [number: string, north: number, east: number, postcode: number];

/** A hundred-thousandth of a degree is about a metre. */
const STEPS_PER_DEGREE = 1e5;

export const roundDegrees = (degrees: number): number =>
  Math.round(degrees * STEPS_PER_DEGREE) / STEPS_PER_DEGREE;

export function packStreet(street: Street): Buffer {
  const houses = street.houses.map(
    ({ number, lat, lng, postcode }): StoredHouse => [
      number,
      Math.round((lat - street.lat) * STEPS_PER_DEGREE),
      Math.round((lng - street.lng) * STEPS_PER_DEGREE),
      street.postcodes.indexOf(postcode ?? ''),
    ],
  );
  return deflateRawSync(JSON.stringify({ ...street, houses }));
}

export function unpackStreet(bytes: Buffer): Street {
  const street: Omit<Street, 'houses'> & { houses: StoredHouse[] } = JSON.parse(
    inflateRawSync(bytes).toString(),
  );
  const houses = street.houses.map(([number, north, east, postcode]) => ({
    number,
    lat: roundDegrees(street.lat + north / STEPS_PER_DEGREE),
    lng: roundDegrees(street.lng + east / STEPS_PER_DEGREE),
    postcode: street.postcodes[postcode] ?? null,
  }));
  return { ...street, houses };
}
