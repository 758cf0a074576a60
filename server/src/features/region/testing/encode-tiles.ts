import type { OsmNode, OsmTags } from '../read-osm';
import type { OsmData } from './encode-osm';
import { field, packed, varint, zigzag } from './protobuf';

const MAX_ZOOM = 14;
const EXTENT = 4096;

interface Shape {
  nodes: OsmNode[];
  properties: OsmTags;
}

/** In tiles from the north-west corner of the world. */
function project({ lat, lon }: OsmNode, zoom: number): [x: number, y: number] {
  const north = Math.asinh(Math.tan((lat * Math.PI) / 180)) / Math.PI;
  return [((lon + 180) / 360) * 2 ** zoom, ((1 - north) / 2) * 2 ** zoom];
}

/** An archive numbers its tiles along a Hilbert curve, zoom after zoom. */
function tileId(zoom: number, column: number, row: number): number {
  let [id, x, y] = [(4 ** zoom - 1) / 3, column, row];
  for (let side = 2 ** zoom / 2; side >= 1; side /= 2) {
    const [right, down] = [x & side ? 1 : 0, y & side ? 1 : 0];
    id += side * side * ((3 * right) ^ down);
    if (!down) [x, y] = right ? [side - 1 - y, side - 1 - x] : [y, x];
  }
  return id;
}

function encodeLayer(name: string, shapes: Shape[], place: (node: OsmNode) => number[]): Buffer {
  const pairs = shapes.flatMap(({ properties }) => Object.entries(properties));
  let pair = 0;
  const features = shapes.map(({ nodes, properties }) => {
    const steps = nodes
      .flatMap(place)
      .map((value, index, values) => zigzag(value - (values[index - 2] ?? 0)));
    const onward = nodes.length > 1 ? [(nodes.length - 1) * 8 + 2, ...steps.slice(2)] : [];
    const tags = Object.keys(properties).flatMap(() => [pair, pair++]);
    const geometry = [9, ...steps.slice(0, 2), ...onward];
    return field(2, [packed(2, tags), field(3, nodes.length > 1 ? 2 : 1), packed(4, geometry)]);
  });
  const table = pairs.flatMap(([key, value]) => [field(3, key), field(4, field(1, value))]);
  return field(3, [field(15, 2), field(1, name), ...features, ...table, field(5, EXTENT)]);
}

function layersOf({ nodes, ways }: OsmData): Record<string, Shape[]> {
  const roads = ways.flatMap(({ refs, tags: { highway, name = '' } = {} }) => {
    if (!highway) return [];
    const properties = { class: highway === 'residential' ? 'minor' : highway, name };
    return [{ nodes: refs.flatMap((ref) => nodes[ref - 1] ?? []), properties }];
  });
  const place = nodes.flatMap((node) => {
    const { place: kind, name = '' } = node.tags ?? {};
    return kind ? [{ nodes: [node], properties: { class: kind, name } }] : [];
  });
  return { transportation: roads, transportation_name: roads, place };
}

/** An uncompressed .pmtiles archive of the roads and places, in the OpenMapTiles schema. */
export function encodeTiles(data: OsmData): Buffer {
  const layers = Object.entries(layersOf(data));
  const [lats, lons] = [data.nodes.map(({ lat }) => lat), data.nodes.map(({ lon }) => lon)];
  const bounds = [Math.min(...lons), Math.min(...lats), Math.max(...lons), Math.max(...lats)];
  const tiles: { id: number; bytes: Buffer }[] = [];
  for (let zoom = 0; zoom <= MAX_ZOOM; zoom++) {
    const corners = data.nodes.map((node) => project(node, zoom).map(Math.floor));
    const [columns, rows] = [corners.map(([x = 0]) => x), corners.map(([, y = 0]) => y)];
    for (let x = Math.min(...columns); x <= Math.max(...columns); x++) {
      for (let y = Math.min(...rows); y <= Math.max(...rows); y++) {
        const place = (node: OsmNode) =>
          project(node, zoom).map((value, axis) => Math.round((value - (axis ? y : x)) * EXTENT));
        const bytes = Buffer.concat(layers.map(([name, shapes]) => encodeLayer(name, shapes, place)));
        tiles.push({ id: tileId(zoom, x, y), bytes });
      }
    }
  }
  tiles.sort((a, b) => a.id - b.id);

  const directory = [
    tiles.length,
    ...tiles.map(({ id }, index) => id - (tiles[index - 1]?.id ?? 0)),
    ...tiles.map(() => 1),
    ...tiles.map(({ bytes }) => bytes.length),
    ...tiles.map((_tile, index) => (index === 0 ? 1 : 0)),
  ];
  const sections = [
    Buffer.concat(directory.map(varint)),
    Buffer.from(JSON.stringify({ vector_layers: layers.map(([id]) => ({ id })) })),
    Buffer.alloc(0),
    Buffer.concat(tiles.map(({ bytes }) => bytes)),
  ];
  const header = Buffer.alloc(127);
  header.write('PMTiles\x03');
  let start = header.length;
  for (const [index, { length }] of sections.entries()) {
    header.writeBigUInt64LE(BigInt(start), 8 + index * 16);
    header.writeBigUInt64LE(BigInt(length), 16 + index * 16);
    start += length;
  }
  header.set([1, 1, 1, 1, 0, MAX_ZOOM], 96);
  for (const [index, degrees] of bounds.entries())
    header.writeInt32LE(Math.round(degrees * 1e7), 102 + index * 4);
  return Buffer.concat([header, ...sections]);
}
