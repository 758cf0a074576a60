import type { LivePosition } from '@kerbside/domain/live/live-messages';
import type { Coordinate } from 'ol/coordinate.js';
import { containsCoordinate } from 'ol/extent.js';
import VectorImageLayer from 'ol/layer/VectorImage.js';
import { prefersReducedMotion } from '../view/camera';
import { type MapParts, Z_INDEX } from '../view/map-context';
import { type Van, VanFleet } from './van-fleet';

/** With more vans than this in view, names could not be read and gliding would not be seen. */
const CROWD = 120;
/** Each step redraws the whole map. */
const STEP_MS = { few: 40, crowd: 200 };

/** The vans' layer, and when it is drawn again. */
export class VanStage {
  readonly fleet = new VanFleet((to) => !this.isCrowded && !prefersReducedMotion() && this.inView()(to));
  // An image layer: a drag moves one picture, not every van.
  readonly layer = new VectorImageLayer({
    source: this.fleet.source,
    declutter: 'vans',
    zIndex: Z_INDEX.vans,
  });
  isCrowded = false;
  private followedId: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly parts: MapParts) {
    parts.map.on('moveend', () => this.countCrowd());
  }

  setVans(vans: readonly Van[]): void {
    this.fleet.setVans(vans, performance.now());
    this.countCrowd();
    this.wake();
  }

  move(positions: LivePosition[]): void {
    for (const position of positions) this.fleet.move(position.vehicle_id, position, performance.now());
    this.wake();
  }

  /** Returns the way to stop. */
  follow(id: string, onUserMoved: () => void): () => void {
    const { camera } = this.parts;
    camera.handToUser();
    this.followedId = id;
    this.keepCentred();
    const stopListening = camera.onPanned(onUserMoved);
    return () => {
      this.followedId = undefined;
      stopListening();
    };
  }

  private inView(): (coordinate: Coordinate) => boolean {
    const extent = this.parts.camera.view.calculateExtent();
    return (coordinate) => containsCoordinate(extent, coordinate);
  }

  private countCrowd(): void {
    const isInView = this.inView();
    const seen = this.fleet.source
      .getFeatures()
      .filter((van) => isInView(van.getGeometry()?.getCoordinates() ?? []));
    if (seen.length > CROWD === this.isCrowded) return;
    this.isCrowded = !this.isCrowded;
    this.layer.setDeclutter(!this.isCrowded && 'vans');
  }

  private keepCentred(): void {
    const { view } = this.parts.camera;
    const place =
      this.followedId && this.fleet.source.getFeatureById(this.followedId)?.getGeometry()?.getCoordinates();
    if (place && !view.getAnimating()) view.setCenter(place);
  }

  private wake(): void {
    if (this.timer === undefined) this.step();
  }

  private step(): void {
    this.timer = undefined;
    if (!this.fleet.hasMoves) return;
    // The layer is not drawn again until a drag ends.
    if (!this.parts.camera.view.getInteracting()) this.fleet.advance(performance.now());
    this.keepCentred();
    this.timer = setTimeout(() => this.step(), this.isCrowded ? STEP_MS.crowd : STEP_MS.few);
  }
}
