import Feature from 'ol/Feature.js';
import { fromExtent } from 'ol/geom/Polygon.js';
import LayerGroup from 'ol/layer/Group.js';
import VectorLayer from 'ol/layer/Vector.js';
import VectorTileLayer from 'ol/layer/VectorTile.js';
import { transformExtent } from 'ol/proj.js';
import VectorSource from 'ol/source/Vector.js';
import Fill from 'ol/style/Fill.js';
import Style from 'ol/style/Style.js';
import { PMTilesVectorSource } from 'ol-pmtiles';
import { Z_INDEX } from '../view/map-context';
import type { BasemapColors } from './basemap-colors';
import { OUTLINES_UP_TO_ZOOM } from './outline-zoom';
import { applyStreetStyle } from './street-layer';
import type { Archive } from './tile-set';

/** Between the outlines and the markers. */
const GROUND = Z_INDEX.basemap + 0.1;
const STREETS = Z_INDEX.basemap + 0.2;
const MAX_LATITUDE = 85.051;

function extentOf({ bounds: { west, south, east, north } }: Archive) {
  const degrees = [west, Math.max(south, -MAX_LATITUDE), east, Math.min(north, MAX_LATITUDE)];
  return transformExtent(degrees, 'EPSG:4326', 'EPSG:3857');
}

/** The regions' streets. Rejects when an archive cannot be opened. */
export async function createRegionLayer(archives: Archive[], colors: BasemapColors, onTileError: () => void) {
  const streets = archives.map(async (archive) => {
    const source = new PMTilesVectorSource({ url: archive.url });
    await source.pmtiles_.getHeader();
    source.once('tileloaderror', onTileError);
    const layer = new VectorTileLayer({
      source,
      declutter: 'basemap',
      zIndex: STREETS,
    });
    applyStreetStyle(layer, colors);
    return layer;
  });
  // Tiles draw no land, so this hides the squared paper that lies all round.
  const ground = new VectorLayer({
    source: new VectorSource({
      features: archives.map((archive) => new Feature(fromExtent(extentOf(archive)))),
    }),
    style: new Style({ fill: new Fill({ color: colors.land }) }),
    minZoom: OUTLINES_UP_TO_ZOOM,
    updateWhileAnimating: true,
    updateWhileInteracting: true,
    zIndex: GROUND,
  });
  return new LayerGroup({ layers: [ground, ...(await Promise.all(streets))] });
}
