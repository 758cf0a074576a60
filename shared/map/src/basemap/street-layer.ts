import MVT from 'ol/format/MVT.js';
import VectorTileLayer from 'ol/layer/VectorTile.js';
import { transformExtent } from 'ol/proj.js';
import VectorTileSource from 'ol/source/VectorTile.js';
import TileGrid from 'ol/tilegrid/TileGrid.js';
import { createXYZ } from 'ol/tilegrid.js';
import { stylefunction } from 'ol-mapbox-style';
import { Z_INDEX } from '../view/map-context';
import type { BasemapColors } from './basemap-colors';
import { STREET_SOURCE, streetStyle } from './street-style';
import type { TileSet } from './tile-set';

/** Asks only for tiles that exist. */
function tileGrid({ maxZoom, bounds }: TileSet): TileGrid {
  const world = createXYZ({ maxZoom, tileSize: 512 });
  return new TileGrid({
    origin: world.getOrigin(0),
    resolutions: world.getResolutions(),
    tileSize: 512,
    extent: transformExtent(bounds, 'EPSG:4326', 'EPSG:3857'),
  });
}

export function applyStreetStyle(layer: VectorTileLayer, colors: BasemapColors): void {
  // Unlike `applyStyle`, this fetches no fonts: labels use the page's own.
  stylefunction(layer, streetStyle(colors), STREET_SOURCE);
}

/** Calls `onUnreachable` when every tile of the first view has failed. */
export function createStreetLayer(tileSet: TileSet, colors: BasemapColors, onUnreachable: () => void) {
  const source = new VectorTileSource({
    format: new MVT(),
    url: tileSet.urlTemplate,
    tileGrid: tileGrid(tileSet),
  });
  let notYetFailed = 0;
  source.on('tileloadstart', () => void notYetFailed++);
  source.on('tileloaderror', () => {
    if (--notYetFailed === 0) onUnreachable();
  });

  const layer = new VectorTileLayer({
    source,
    declutter: 'basemap',
    background: colors.land,
    zIndex: Z_INDEX.basemap,
  });
  applyStreetStyle(layer, colors);
  return layer;
}
