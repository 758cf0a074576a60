import type { LatLng } from '@kerbside/domain/positions/distance';
import { type OsmElement, type OsmNode, type OsmRelation, type OsmWay, readOsm } from '../../region/read-osm';
import { Boundaries, type Boundary } from './boundaries';
import { Column, NodePositions, Points, type PointTexts } from './columns';
import { meanOf } from './geometry';
import { addressOf, boundaryOf, isStreet, namesOf, postcodeOf, SETTLEMENT_REACH_METERS } from './osm-tags';

const MAX_CORNERS = 8;
const POINTS_PER_WAY = 3;
const FILE_ORDER = ['node', 'way', 'relation'];
const NOWHERE = { lat: 0, lng: 0 };

export interface Settlement extends LatLng {
  kind: string;
  names: string[];
  postcode: string;
  reachMeters: number;
}

export interface Extract {
  points: Points;
  settlements: Settlement[];
  boundaries: Boundaries;
  /** A street's other names, by its usual one. */
  otherNames: Map<string, string[]>;
}

function spread(refs: number[], count: number): number[] {
  if (refs.length <= count) return refs;
  return Array.from(
    { length: count },
    (_, index) => refs[Math.floor(((index + 0.5) * refs.length) / count)] ?? 0,
  );
}

/** False for a boundary that the extract's edge has cut. */
function isClosed(lines: number[][]): boolean {
  const looseEnds = new Set<number | undefined>();
  for (const end of lines.flatMap((line) => [line[0], line.at(-1)]))
    if (!looseEnds.delete(end)) looseEnds.add(end);
  return lines.length > 0 && looseEnds.size === 0;
}

/** Takes relations, then ways, then nodes, so that it keeps only the members that something needs. */
class ExtractReader {
  private readonly extract: Extract = {
    points: new Points(),
    settlements: [],
    boundaries: new Boundaries(),
    otherNames: new Map(),
  };
  private readonly relatedStreets = { node: new Map<number, string>(), way: new Map<number, string>() };
  private readonly outlineAddresses = new Map<number, PointTexts>();
  private readonly boundaryWays = new Map<Boundary, number[]>();
  private readonly borderLines = new Map<number, number[]>();
  /** Points that wait for their nodes: each has the refs up to its end. */
  private readonly waiting = new Points();
  private readonly refs = new Column(Float64Array);
  private readonly refEnds = new Column(Int32Array);
  private positions = new NodePositions(new Float64Array());

  relation({ tags = {}, members }: OsmRelation): void {
    const ways = members.filter(({ type, role }) => type === 'way' && ['outer', 'inner', ''].includes(role));
    const boundary = boundaryOf(tags);
    const address = addressOf(tags);
    if (boundary) {
      this.boundaryWays.set(boundary, [...new Set(ways.map(({ ref }) => ref))]);
      for (const { ref } of ways) this.borderLines.set(ref, []);
    } else if (tags.type === 'associatedStreet' && tags.name) {
      for (const { type, ref, role } of members)
        if (type !== 'relation' && role !== 'street') this.relatedStreets[type].set(ref, tags.name);
    } else if (address) {
      const outer = ways.find(({ role }) => role !== 'inner');
      if (outer) this.outlineAddresses.set(outer.ref, address);
    }
  }

  way({ id, refs, tags = {} }: OsmWay): void {
    if (this.borderLines.has(id)) this.borderLines.set(id, refs);
    const corners = refs[0] === refs.at(-1) ? refs.slice(1) : refs;
    const address = addressOf(tags, this.relatedStreets.way.get(id)) ?? this.outlineAddresses.get(id);
    if (address) this.wait(address, spread(corners, MAX_CORNERS));
    if (!isStreet(tags)) return;

    const [street = '', ...others] = namesOf(tags);
    if (others.length > 0) this.extract.otherNames.set(street, others);
    const point = { street, number: '', town: '', postcode: postcodeOf(tags), country: '' };
    for (const ref of spread(corners, POINTS_PER_WAY)) this.wait(point, [ref]);
  }

  expectNodes(): void {
    for (const line of this.borderLines.values()) for (const ref of line) this.refs.push(ref);
    this.positions = new NodePositions(this.refs.copy());
  }

  node({ id, lat, lon: lng, tags }: OsmNode): void {
    this.positions.offer(id, lat, lng);
    if (!tags) return;
    const address = addressOf(tags, this.relatedStreets.node.get(id));
    if (address) this.extract.points.add(address, { lat, lng });
    const { place: kind = '', name } = tags;
    const reachMeters = SETTLEMENT_REACH_METERS[kind];
    if (reachMeters && name)
      this.extract.settlements.push({
        kind,
        names: namesOf(tags),
        postcode: postcodeOf(tags),
        reachMeters,
        lat,
        lng,
      });
  }

  finish(): Extract {
    for (let row = 0, ref = 0; row < this.waiting.length; row++) {
      const refs: number[] = [];
      while (ref < this.refEnds.at(row)) refs.push(this.refs.at(ref++));
      const corners = this.locate(refs);
      if (corners.length > 0) this.extract.points.add(this.waiting.at(row), meanOf(corners));
    }
    for (const [boundary, wayIds] of this.boundaryWays) {
      const refs = wayIds.map((id) => this.borderLines.get(id) ?? []);
      const lines = refs.map((line) => this.locate(line));
      const isWhole = lines.every((line, index) => line.length > 0 && line.length === refs[index]?.length);
      if (isWhole && isClosed(refs)) this.extract.boundaries.add(boundary, lines);
    }
    return this.extract;
  }

  private wait(point: PointTexts, refs: number[]): void {
    this.waiting.add(point, NOWHERE);
    for (const ref of refs) this.refs.push(ref);
    this.refEnds.push(this.refs.length);
  }

  private locate(refs: number[]): LatLng[] {
    return refs.flatMap((ref) => this.positions.get(ref) ?? []);
  }
}

export async function readExtract(file: string, onProgress: (share: number) => void): Promise<Extract> {
  const reader = new ExtractReader();
  const passes = ['relation', 'way', 'node'] as const;
  for (const [pass, type] of passes.entries()) {
    if (type === 'node') reader.expectNodes();
    const isPast = (element?: OsmElement) =>
      FILE_ORDER.indexOf(element?.type ?? '') > FILE_ORDER.indexOf(type);
    const blocks = readOsm(file, {
      withTags: { node: false, way: false, relation: false, [type]: true },
      onProgress: (share) => onProgress((pass + share) / passes.length),
    });
    for await (const block of blocks) {
      if (isPast(block[0])) break;
      for (const element of block) {
        if (element.type !== type) continue;
        if (element.type === 'node') reader.node(element);
        else if (element.type === 'way') reader.way(element);
        else reader.relation(element);
      }
    }
  }
  return reader.finish();
}
