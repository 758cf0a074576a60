import type { LivePosition } from '@kerbside/domain/live/live-messages';
import type { Coordinate } from 'ol/coordinate.js';
import Feature from 'ol/Feature.js';
import Point from 'ol/geom/Point.js';
import VectorSource from 'ol/source/Vector.js';
import { toCoordinate } from '../view/camera';

export type VanPosition = Pick<LivePosition, 'lat' | 'lng' | 'heading' | 'tracked_at'>;

export interface Van {
  id: string;
  /** Without one, the label is the position's age alone. */
  name?: string;
  /** Null until the van first reports. */
  position: VanPosition | null;
  progress?: { finished: number; total: number };
  /** How often it is meant to report, which decides when its position counts as old. */
  intervalSeconds?: number;
}

/** Subscribes to live positions, and returns the function that unsubscribes. */
export type PositionFeed = (listener: (positions: LivePosition[]) => void) => () => void;

const GLIDE_MS = 1000;

interface Glide {
  from: Coordinate;
  to: Coordinate;
  startedAt: number;
}

/** The vans on a map. Each keeps its newest position, whether that came from a fetch or from the feed. */
export class VanFleet {
  readonly source = new VectorSource<Feature<Point>>({ useSpatialIndex: false });
  private vans = new Map<string, Van>();
  private readonly glides = new Map<Point, Glide>();

  /** `shouldGlide` says whether a move to that coordinate is worth animating. */
  constructor(private readonly shouldGlide: (to: Coordinate) => boolean) {}

  van(id: string): Van | undefined {
    return this.vans.get(id);
  }

  setVans(vans: readonly Van[], now: number): void {
    const before = this.vans;
    this.vans = new Map(
      vans.map((van) => [van.id, { ...van, position: before.get(van.id)?.position ?? null }]),
    );
    for (const feature of this.source.getFeatures()) {
      if (!this.vans.has(String(feature.getId()))) this.source.removeFeature(feature);
    }
    for (const { id, position } of vans) if (position) this.move(id, position, now);
    this.source.changed();
  }

  /** Ignores a van that is not listed, and a position older than the one shown. */
  move(id: string, position: VanPosition, now: number): void {
    const van = this.vans.get(id);
    if (!van || (van.position && van.position.tracked_at >= position.tracked_at)) return;
    van.position = position;

    const to = toCoordinate(position);
    const point = this.source.getFeatureById(id)?.getGeometry();
    if (!point) {
      const feature = new Feature(new Point(to));
      feature.setId(id);
      this.source.addFeature(feature);
    } else {
      // Even a jump waits for `advance`, so that many fixes cost one drawing.
      const startedAt = this.shouldGlide(to) ? now : now - GLIDE_MS;
      this.glides.set(point, { from: point.getCoordinates(), to, startedAt });
    }
  }

  get hasMoves(): boolean {
    return this.glides.size > 0;
  }

  /** Moves gliding vans on to where they are at this time. */
  advance(now: number): void {
    for (const [point, { from, to, startedAt }] of this.glides) {
      const left = 1 - Math.min(1, Math.max(0, now - startedAt) / GLIDE_MS);
      point.setCoordinates(to.map((end, axis) => end - left * (end - (from[axis] ?? end))));
      if (left === 0) this.glides.delete(point);
    }
  }
}
