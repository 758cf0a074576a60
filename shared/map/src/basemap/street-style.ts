import type { BasemapColors } from './basemap-colors';

export const STREET_SOURCE = 'openmaptiles';

const MAIN_ROADS = ['motorway', 'trunk', 'primary', 'secondary', 'tertiary'];

const ofClass = (...classes: string[]) => ['match', ['get', 'class'], classes, true, false];
const byZoom = (...stops: number[]) => ['interpolate', ['exponential', 1.5], ['zoom'], ...stops];

interface Selection {
  filter?: unknown[];
  minzoom?: number;
  maxzoom?: number;
}

function layer(id: string, type: string, sourceLayer: string, rest: object) {
  return { id, type, source: STREET_SOURCE, 'source-layer': sourceLayer, ...rest };
}

function fill(id: string, sourceLayer: string, color: string, selection: Selection = {}) {
  return layer(id, 'fill', sourceLayer, { ...selection, paint: { 'fill-color': color } });
}

function line(id: string, sourceLayer: string, color: string, width: unknown, selection: Selection = {}) {
  return layer(id, 'line', sourceLayer, {
    ...selection,
    layout: { 'line-cap': 'round', 'line-join': 'round' },
    paint: { 'line-color': color, 'line-width': width },
  });
}

/** Our one style, in the MapLibre style language, for any tiles in the OpenMapTiles schema. */
export function streetStyle(colors: BasemapColors) {
  function label(id: string, sourceLayer: string, size: number, selection: Selection, layout: object = {}) {
    return layer(id, 'symbol', sourceLayer, {
      ...selection,
      layout: {
        'text-field': ['coalesce', ['get', 'name'], ['get', 'name:latin'], ['get', 'housenumber'], ''],
        'text-font': ['IBM Plex Sans Regular'],
        'text-size': size,
        ...layout,
      },
      paint: { 'text-color': colors.label, 'text-halo-color': colors.land, 'text-halo-width': 1.5 },
    });
  }

  const streets = { filter: ofClass('minor', 'service'), minzoom: 12 };
  const mainRoads = { filter: ofClass(...MAIN_ROADS), minzoom: 6 };
  const strong = { 'text-font': ['IBM Plex Sans Medium'] };
  return {
    version: 8,
    sources: { [STREET_SOURCE]: { type: 'vector' } },
    layers: [
      fill('woodland', 'landcover', colors.green, { filter: ofClass('wood') }),
      fill('water', 'water', colors.water),
      line('waterway', 'waterway', colors.water, byZoom(10, 0.5, 18, 4), { minzoom: 10 }),
      fill('building', 'building', colors.building, { minzoom: 14 }),
      line('rail', 'transportation', colors.roadEdge, 1, { filter: ofClass('rail'), minzoom: 11 }),
      line('track', 'transportation', colors.street, 1, { filter: ofClass('track'), minzoom: 14 }),
      line('street-edge', 'transportation', colors.roadEdge, byZoom(14, 3, 18, 14), {
        ...streets,
        minzoom: 14,
      }),
      line('main-road-edge', 'transportation', colors.roadEdge, byZoom(6, 1, 12, 3.5, 18, 22), mainRoads),
      line('street', 'transportation', colors.street, byZoom(12, 0.8, 14, 2, 18, 12), streets),
      line('main-road', 'transportation', colors.mainRoad, byZoom(6, 0.4, 12, 2.2, 18, 20), mainRoads),
      line('border', 'boundary', colors.border, 1, {
        filter: ['all', ['==', ['get', 'admin_level'], 2], ['!=', ['get', 'maritime'], 1]],
      }),
      label('house-number', 'housenumber', 10, { minzoom: 17 }),
      label(
        'street-name',
        'transportation_name',
        11,
        { filter: ['!', ofClass('rail', 'transit')], minzoom: 14 },
        { 'symbol-placement': 'line' },
      ),
      label('district', 'place', 11, { filter: ofClass('suburb', 'hamlet'), minzoom: 13, maxzoom: 16 }),
      label('village', 'place', 12, { filter: ofClass('village'), minzoom: 10, maxzoom: 16 }),
      label('town', 'place', 13, { filter: ofClass('town'), minzoom: 8, maxzoom: 15 }, strong),
      label('city', 'place', 14, { filter: ofClass('city'), minzoom: 4, maxzoom: 14 }, strong),
      label('country', 'place', 12, { filter: ofClass('country'), maxzoom: 7 }, strong),
    ],
  };
}
