import { createWriteStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { gzipSync } from 'node:zlib';
import { AreaCollector } from './build/gather-areas';
import { gatherStreets } from './build/gather-streets';
import { readExtract } from './build/read-extract';
import { Surroundings } from './build/surroundings';
import { type Catalogue, indexPaths, packStreet } from './index/index-format';
import { KeyCollector } from './index/key-table';
import { readStreetName, surnameKey } from './text/street-name';
import { toTexts } from './text/words';

const READING_SHARE = 0.7;

interface BuildOptions {
  /** An .osm.pbf extract. */
  file: string;
  /** Where to write. It must exist. */
  folder: string;
  onProgress?(share: number): void;
}

/** Builds a region's address index. It keeps the thread busy, so it is not for a server's request loop. */
export async function buildAddressIndex({ file, folder, onProgress }: BuildOptions) {
  const extract = await readExtract(file, (share) => onProgress?.(share * READING_SHARE));
  const surroundings = new Surroundings(extract);
  const [streetKeys, areas] = [new KeyCollector(), new AreaCollector()];
  const places: Pick<Catalogue, 'offsets' | 'lats' | 'lngs'> = { offsets: [0], lats: [], lngs: [] };
  const counts = { addresses: 0, streets: 0 };

  function* packStreets() {
    for (const { street, share } of gatherStreets(extract, surroundings)) {
      const names = street.names.map((name) => readStreetName(toTexts(name)));
      streetKeys.add(
        names.flatMap((name) => [name.literal, name.core, surnameKey(name)]),
        counts.streets++,
      );
      areas.addStreet(street);
      counts.addresses += street.houses.length;
      const bytes = packStreet(street);
      places.offsets.push((places.offsets.at(-1) ?? 0) + bytes.length);
      places.lats.push(street.lat);
      places.lngs.push(street.lng);
      onProgress?.(READING_SHARE + share * (1 - READING_SHARE));
      yield bytes;
    }
  }

  const paths = indexPaths(folder);
  await pipeline(packStreets, createWriteStream(paths.streets, { flush: true }));
  const settlements = extract.settlements.map((settlement) => ({
    ...settlement,
    country: surroundings.countryAt(settlement) || null,
  }));
  const catalogue: Catalogue = { ...places, ...areas.store(settlements), streetKeys: streetKeys.store() };
  await writeFile(paths.catalogue, gzipSync(JSON.stringify(catalogue)), { flush: true });
  return counts;
}
