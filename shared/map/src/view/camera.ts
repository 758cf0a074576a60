import type { LatLng } from '@kerbside/domain/positions/distance';
import { motionMs } from '@kerbside/ui';
import type { Coordinate } from 'ol/coordinate.js';
import { boundingExtent, buffer, containsCoordinate } from 'ol/extent.js';
import { fromLonLat, toLonLat } from 'ol/proj.js';
import View from 'ol/View.js';

const MAX_ZOOM = 19;
/** One place alone is shown with its neighbourhood. */
const FIT_ZOOM = 16;
const MARGIN_PIXELS = 56;

export function toCoordinate({ lat, lng }: LatLng): Coordinate {
  return fromLonLat([lng, lat]);
}

export function toPlace(coordinate: Coordinate): LatLng {
  const [lng = 0, lat = 0] = toLonLat(coordinate);
  return { lat, lng };
}

export function prefersReducedMotion(): boolean {
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false;
}

function motion() {
  return { duration: prefersReducedMotion() ? 0 : motionMs.slow };
}

/** Decides where the map looks. Once the user has moved it, it moves only when they ask. */
export class Camera {
  readonly view = new View({ center: [0, 3e6], zoom: 2, maxZoom: MAX_ZOOM, enableRotation: false });
  private isUsers = false;

  private readonly panListeners = new Set<() => void>();

  handToUser(): void {
    this.isUsers = true;
  }

  /** The user has turned the map to some other place, which zooming alone does not. */
  notePan(): void {
    this.handToUser();
    for (const listener of this.panListeners) listener();
  }

  /** Returns the way to stop listening. */
  onPanned(listener: () => void): () => void {
    this.panListeners.add(listener);
    return () => void this.panListeners.delete(listener);
  }

  /** Shows places that the user asked for. */
  goTo(places: readonly LatLng[]): void {
    this.notePan();
    this.fit(places.map(toCoordinate), { maxZoom: FIT_ZOOM, ...motion() });
  }

  /** The page's own wish to show these places, which gives way to the user's view. */
  suggest(places: readonly LatLng[]): void {
    if (!this.isUsers) this.fit(places.map(toCoordinate), { maxZoom: FIT_ZOOM });
  }

  showAll(places: readonly LatLng[]): void {
    this.goTo(places);
    this.isUsers = false;
  }

  zoomTo(coordinates: Coordinate[]): void {
    this.notePan();
    // A few steps at a time, so that the user keeps their bearings.
    this.fit(coordinates, { maxZoom: Math.min(MAX_ZOOM, this.zoom() + 3), ...motion() });
  }

  zoomBy(steps: number): void {
    this.handToUser();
    this.view.animate({ zoom: this.view.getConstrainedZoom(this.zoom() + steps), ...motion() });
  }

  /** Pans to a place that the user chose, unless it is in view already, and clear of anything laid over the map. */
  reveal(place: LatLng, { coveredLeft = 0 } = {}): void {
    const target = toCoordinate(place);
    const resolution = this.view.getResolution() ?? 0;
    const [west = 0, ...rest] = buffer(this.view.calculateExtent(), (-MARGIN_PIXELS / 2) * resolution);
    if (containsCoordinate([west + coveredLeft * resolution, ...rest], target)) return;
    this.handToUser();
    const [x = 0, y = 0] = target;
    this.view.animate({ center: [x - (coveredLeft / 2) * resolution, y], ...motion() });
  }

  private zoom(): number {
    return this.view.getZoom() ?? 0;
  }

  private fit(coordinates: Coordinate[], options: { maxZoom: number; duration?: number }): void {
    if (coordinates.length === 0) return;
    this.view.fit(boundingExtent(coordinates), { padding: Array(4).fill(MARGIN_PIXELS), ...options });
  }
}
