import type { LatLng } from '@kerbside/domain/positions/distance';
import { addTo, cellOf } from './geometry';

const BAND_DEGREES = 0.005;
const CELL_DEGREES = 0.25;

export interface Boundary {
  /** OpenStreetMap's `admin_level`: 2 is a country and 8 usually a municipality. Null for a postcode's area. */
  level: number | null;
  names: string[];
  postcode: string;
  country: string;
}

interface Outline {
  boundary: Boundary;
  /** For each band of latitude, the edges that cross it, four numbers each. */
  bands: Map<number, number[]>;
}

/** Counts the edges to the east, so rings need no assembling, and holes and exclaves no special case. */
function contains({ bands }: Outline, { lat, lng }: LatLng): boolean {
  const edges = bands.get(Math.floor(lat / BAND_DEGREES)) ?? [];
  let isInside = false;
  for (let index = 0; index < edges.length; index += 4) {
    const fromLat = edges[index] ?? 0;
    const toLat = edges[index + 2] ?? 0;
    if (fromLat > lat === toLat > lat) continue;
    const fromLng = edges[index + 1] ?? 0;
    const toLng = edges[index + 3] ?? 0;
    if (lng < fromLng + ((lat - fromLat) / (toLat - fromLat)) * (toLng - fromLng)) isInside = !isInside;
  }
  return isInside;
}

export class Boundaries {
  private readonly cells = new Map<number, Outline[]>();

  /** The lines must close into rings. */
  add(boundary: Boundary, lines: LatLng[][]): void {
    const outline: Outline = { boundary, bands: new Map() };
    let [south, west, north, east] = [90, 180, -90, -180];
    for (const line of lines) {
      for (const [index, to] of line.entries()) {
        const from = line[index - 1] ?? to;
        const top = Math.max(from.lat, to.lat) / BAND_DEGREES;
        for (let band = Math.floor(Math.min(from.lat, to.lat) / BAND_DEGREES); band <= top; band++) {
          for (const value of [from.lat, from.lng, to.lat, to.lng]) addTo(outline.bands, band, value);
        }
        [south, north] = [Math.min(south, to.lat), Math.max(north, to.lat)];
        [west, east] = [Math.min(west, to.lng), Math.max(east, to.lng)];
      }
    }
    for (let lat = south; lat < north + CELL_DEGREES; lat += CELL_DEGREES) {
      for (let lng = west; lng < east + CELL_DEGREES; lng += CELL_DEGREES) {
        addTo(this.cells, cellOf({ lat, lng }, CELL_DEGREES), outline);
      }
    }
  }

  around(point: LatLng): Boundary[] {
    const nearby = this.cells.get(cellOf(point, CELL_DEGREES)) ?? [];
    return nearby.filter((outline) => contains(outline, point)).map(({ boundary }) => boundary);
  }
}
