import type { Area } from '@kerbside/domain/geofences/area';
import { useColorScheme } from '@kerbside/ui';
import Feature from 'ol/Feature.js';
import VectorLayer from 'ol/layer/Vector.js';
import VectorSource from 'ol/source/Vector.js';
import { useMemo } from 'react';
import { useLayerPointer } from '../view/layer-pointer';
import { useLayer, Z_INDEX } from '../view/map-context';
import { toGeometry } from './area-geometry';
import { areaNameStyle, areaStyle } from './area-styles';

/** A smaller area would be hidden by its own name. */
const NAMED_FROM_PIXELS = 48;

interface AreasLayerProps {
  /** Keep the array's identity between renders. */
  areas: readonly { id: string; name: string; area: Area }[];
  activeId?: string | null;
  onSelect?(id: string): void;
  onHover?(id: string | null): void;
}

/** Named areas, under the markers. */
export function AreasLayer({ areas, activeId, onSelect, onHover }: AreasLayerProps) {
  const { colors } = useColorScheme();
  const layer = useMemo(() => {
    const features = areas.map(({ id, name, area }) => {
      const geometry = toGeometry(area);
      const feature = new Feature({ geometry, id });
      const [west = 0, , east = 0] = geometry.getExtent();
      const [outline, plate] = [
        areaStyle(colors, id === activeId),
        areaNameStyle(name, geometry.getExtent(), colors),
      ];
      feature.setStyle((_, resolution) =>
        id === activeId || (east - west) / resolution >= NAMED_FROM_PIXELS ? [outline, plate] : outline,
      );
      return feature;
    });
    return new VectorLayer({ source: new VectorSource({ features }), zIndex: Z_INDEX.areas });
  }, [areas, activeId, colors]);
  useLayer(layer);
  useLayerPointer(
    layer,
    {
      onClick: (feature) => onSelect?.(feature.get('id')),
      onHover: (feature) => onHover?.(feature?.get('id') ?? null),
    },
    onSelect !== undefined,
  );
  return null;
}
