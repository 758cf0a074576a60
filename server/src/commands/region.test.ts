import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { addRegion } from '../features/region/add-region';
import { changeRegions } from '../features/region/change-regions';
import { listRegions } from '../features/region/installed-regions';
import { encodeOsmBlocks } from '../features/region/testing/encode-osm';
import { encodeTiles } from '../features/region/testing/encode-tiles';
import { smallTown } from '../features/region/testing/small-town';
import { hasRealRegion, realFile } from '../features/roads/testing/real-region';
import * as valhalla from '../integrations/valhalla/valhalla-package';
import { run } from './region';
import { UsageError } from './usage-error';

const { data, blocks } = smallTown();
const [extract, tiles] = [Buffer.concat(blocks), encodeTiles(data)];
let folder: string;
let dataDir: string;

async function fileOf(name: string, content: Buffer | string): Promise<string> {
  await writeFile(join(folder, name), content);
  return join(folder, name);
}

/** Runs the command, and returns all that it printed. */
async function region(...args: string[]): Promise<string> {
  let output = '';
  const print = (text: unknown) => {
    output += `${text}\n`;
    return true;
  };
  const spies = [vi.spyOn(console, 'log'), vi.spyOn(console, 'error'), vi.spyOn(process.stderr, 'write')];
  for (const spy of spies) spy.mockImplementation(print);
  await run(args).finally(() => spies.map((spy) => spy.mockRestore()));
  return output;
}

const onDisk = () => readdir(join(dataDir, 'regions'));

async function expectRefusal(args: string[], cause: string): Promise<void> {
  const before = [await listRegions(dataDir), await onDisk()];
  const error = await region(...args).catch((thrown) => thrown);

  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(cause);
  expect([await listRegions(dataDir), await onDisk()]).toEqual(before);
}

function changed(bytes: Buffer, at: number, value: number): Buffer {
  return Buffer.from(bytes).fill(value, at, at + 1);
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'kerbside-region-'));
  dataDir = join(folder, 'data');
  vi.stubEnv('DATA_DIR', dataDir);
});
afterAll(async () => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  await rm(folder, { recursive: true });
});

describe('kerbside region', () => {
  it('adds an extract with its tiles, showing progress', async () => {
    expect(await region('list')).toContain('No region is installed.');
    const files = [
      await fileOf('Town-latest.osm.pbf', extract),
      '--tiles',
      await fileOf('town.pmtiles', tiles),
    ];
    const output = await region('add', ...files);

    expect(output).toMatch(/Checking the extract: 0%.*Indexing addresses: 100%.*Building roads: 50%/s);
    expect(output).toMatch(
      /Installed town: 193 addresses on \d+ streets, roads, basemap, map data of 2026-11-01/,
    );
    expect(await region('list')).toMatch(/^town: 193 addresses/);
  });

  const fullBlock = Array.from({ length: 8000 }, (_, id) => ({ type: 'way' as const, id, refs: [1, 2] }));
  it.each([
    ['an empty file', '', 'is not an OpenStreetMap extract'],
    ['XML', '<?xml version="1.0"?><osm version="0.6"></osm>', 'is not an OpenStreetMap extract'],
    ['tiles as the extract', tiles, 'is not an OpenStreetMap extract'],
    ['a cut within a block', extract.subarray(0, -20), 'ends in the middle of a block'],
    ['a cut after the nodes', Buffer.concat(blocks.slice(0, 2)), 'ends before its first street'],
    ['a cut after the ways', Buffer.concat(blocks.slice(0, 3)), 'ends before its turn restrictions'],
    [
      'a cut among the ways',
      Buffer.concat(encodeOsmBlocks({ ...data, ways: fullBlock }).slice(0, 3)),
      'ends on a full block',
    ],
    ['a damaged block', changed(extract, 500, 255 - (extract[500] ?? 0)), 'is damaged'],
    [
      'an unsorted file',
      Buffer.concat(encodeOsmBlocks({ ...data, ways: data.ways.toReversed() })),
      'is not sorted',
    ],
    [
      'a file with no roads',
      Buffer.concat(encodeOsmBlocks({ ...data, ways: data.ways.filter(({ tags }) => !tags?.highway) })),
      'holds no roads',
    ],
  ])('refuses %s, and keeps the old region', async (_case, content, cause) => {
    await expectRefusal(['add', await fileOf('town.osm.pbf', content)], cause);
  });

  it.each([
    ['the extract as tiles', extract, 'is not a PMTiles archive'],
    ['tiles that are cut off', tiles.subarray(0, -1), 'is cut off'],
    ['tiles of pictures', changed(tiles, 99, 2), 'holds pictures'],
    ['tiles with a broken index', changed(tiles, 97, 2), 'is damaged'],
    [
      'tiles of another schema',
      Buffer.from(tiles.toString('latin1').replace('"transportation"', '"roads_and_rail"'), 'latin1'),
      'is not in the OpenMapTiles schema',
    ],
    [
      'tiles of somewhere else',
      encodeTiles(smallTown({ lat: 1, lng: 1 }).data),
      'covers another part of the world',
    ],
  ])('refuses %s, and keeps the old region', async (_case, content, cause) => {
    const files = [await fileOf('town.osm.pbf', extract), '--tiles', await fileOf('bad.pmtiles', content)];
    await expectRefusal(['add', ...files], cause);
  });

  it('refuses a real extract that is cut at any block boundary', async ({ skip }) => {
    skip(!hasRealRegion, 'The real extracts are not beside the repository.');
    const whole = await readFile(realFile('andorra.osm.pbf'));
    const starts = [...whole.toString('latin1').matchAll(/\n.OSMData/g)].map(({ index }) => index - 4);

    for (const end of [starts[1], ...starts.slice(-2)])
      await expectRefusal(['add', await fileOf('town.osm.pbf', whole.subarray(0, end))], 'cut off');
  });

  it('names other mistakes', async () => {
    const file = await fileOf('town.osm.pbf', extract);
    await expectRefusal(['add'], 'Name one extract');
    await expectRefusal(['add', join(folder, 'absent.osm.pbf')], 'does not exist');
    await expectRefusal(['add', folder], 'is not a file');
    await expectRefusal(['add', file, '--name', 'My Town'], 'small letters');
    await expectRefusal(['remove', 'city'], 'No region is named "city"');
    await changeRegions(dataDir, () => expectRefusal(['add', file], 'Another region command is running'));
  });

  it('keeps the old region when a build is stopped', async () => {
    const before = await onDisk();
    const stopping = new AbortController();
    const adding = addRegion({
      dataDir,
      file: await fileOf('town.osm.pbf', extract),
      signal: stopping.signal,
      onProgress: (step, share) => step === 'roads' && share > 0 && stopping.abort(new Error('Stopped')),
    });

    await expect(adding).rejects.toThrow('Stopped');
    expect(await onDisk()).toEqual(before);
  });

  it('replaces a region of the same name, keeps its tiles, and says when it could build no roads', async () => {
    vi.spyOn(valhalla, 'hasValhalla').mockReturnValue(false);
    await mkdir(join(dataDir, 'regions', 'killed.0123456789ab'));
    const filtered = await fileOf('town-261201.osm.pbf', Buffer.concat(blocks.slice(0, 3)));
    const output = await region('add', filtered, '--assume-whole');
    const [added, ...others] = await listRegions(dataDir);

    expect(output).toMatch(/no roads, basemap.*@valhallajs\/valhallajs is not installed/s);
    expect(others).toEqual([]);
    expect(await onDisk()).toEqual(['lock', added?.id, 'town.json']);
  });

  it('removes a region with its files', async () => {
    await region('remove', 'town');

    expect(await onDisk()).toEqual(['lock']);
  });
});
