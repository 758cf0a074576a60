import { deflateSync } from 'node:zlib';
import type { OsmNode, OsmRelation, OsmWay } from '../read-osm';
import { field, packed, packedDeltas } from './protobuf';

export interface OsmData {
  nodes: OsmNode[];
  ways: OsmWay[];
  relations: OsmRelation[];
}

type IdOf = (text: string) => number;

function block(type: string, content: Buffer[]): Buffer {
  const raw = Buffer.concat(content);
  const blob = Buffer.concat([field(2, raw.length), field(3, deflateSync(raw))]);
  const header = Buffer.concat([field(1, type), field(3, blob.length)]);
  const size = Buffer.alloc(4);
  size.writeUInt32BE(header.length);
  return Buffer.concat([size, header, blob]);
}

function dataBlock(encodeGroup: (idOf: IdOf) => Buffer[]): Buffer {
  const strings = new Map([['', 0]]);
  const idOf: IdOf = (text) => strings.get(text) ?? strings.set(text, strings.size).size - 1;
  const group = encodeGroup(idOf);
  const table = [...strings.keys()].map((text) => field(1, text));
  return block('OSMData', [field(1, table), field(2, group)]);
}

function denseNodes(nodes: OsmNode[], idOf: IdOf): Buffer[] {
  const column = (tag: number, read: (node: OsmNode) => number) => packedDeltas(tag, nodes.map(read));
  const tags = nodes.flatMap(({ tags = {} }) => [...Object.entries(tags).flat().map(idOf), 0]);
  return [
    field(2, [
      column(1, ({ id }) => id),
      column(8, ({ lat }) => Math.round(lat * 1e7)),
      column(9, ({ lon }) => Math.round(lon * 1e7)),
      packed(10, tags),
    ]),
  ];
}

function idAndTags({ id, tags = {} }: OsmWay | OsmRelation, idOf: IdOf): Buffer[] {
  return [field(1, id), packed(2, Object.keys(tags).map(idOf)), packed(3, Object.values(tags).map(idOf))];
}

function relation(item: OsmRelation, idOf: IdOf): Buffer {
  const roles = item.members.map(({ role }) => idOf(role));
  const refs = item.members.map(({ ref }) => ref);
  const types = item.members.map(({ type }) => ['node', 'way', 'relation'].indexOf(type));
  return field(4, [...idAndTags(item, idOf), packed(8, roles), packedDeltas(9, refs), packed(10, types)]);
}

/** The blocks of an .osm.pbf file as a publisher writes it: header, nodes, ways and relations. */
export function encodeOsmBlocks({ nodes, ways, relations }: OsmData): Buffer[] {
  return [
    block('OSMHeader', [
      field(4, 'OsmSchema-V0.6'),
      field(4, 'DenseNodes'),
      field(32, Date.parse('2026-11-01T00:00:00Z') / 1000),
      field(34, 'https://extracts.example.com/updates'),
    ]),
    dataBlock((idOf) => denseNodes(nodes, idOf)),
    dataBlock((idOf) => ways.map((way) => field(3, [...idAndTags(way, idOf), packedDeltas(8, way.refs)]))),
    dataBlock((idOf) => relations.map((item) => relation(item, idOf))),
  ];
}
