import { useColorScheme } from '@kerbside/ui';
import type BaseLayer from 'ol/layer/Base.js';
import { useEffect, useMemo, useState } from 'react';
import { useLayer } from '../view/map-context';
import { type BasemapColors, basemapColors } from './basemap-colors';
import type { Archive } from './tile-set';
import { useTileSources } from './use-tile-sources';
import { useViewPlace } from './use-view-place';
import { useWorldLayer } from './use-world-layer';

const NO_ARCHIVES: Archive[] = [];

/** Undefined while it loads, and null when it could not. */
function useRegionLayer(archives: Archive[], colors: BasemapColors, onError: () => void) {
  const [layer, setLayer] = useState<BaseLayer | null>();
  useEffect(() => {
    if (archives.length === 0) return setLayer(undefined);
    let isCurrent = true;
    import('./region-layer')
      .then(({ createRegionLayer }) => createRegionLayer(archives, colors, onError))
      .catch(() => {
        onError();
        return null;
      })
      .then((made) => isCurrent && setLayer(made));
    return () => {
      isCurrent = false;
    };
  }, [archives, colors, onError]);
  return layer;
}

/**
 * Draws the regions' own streets on country outlines. The world's tiles, which come from outside, are asked for only
 * when there is no region, or the map looks closely at somewhere else. Undefined until something is drawn.
 */
export function useBasemap(tilesUrl: string | null | undefined) {
  const { colors: tokens } = useColorScheme();
  const colors = useMemo(() => basemapColors(tokens), [tokens]);
  const { sources, reread } = useTileSources(tilesUrl);
  const archives = sources?.archives ?? NO_ARCHIVES;
  const place = useViewPlace(archives);

  const regions = useRegionLayer(archives, colors, reread);
  const hasRegions = archives.length > 0 && regions !== null;
  const isCovered = hasRegions && place !== 'outside';
  const world = useWorldLayer(isCovered ? null : sources?.world, colors);
  useLayer((world !== 'streets' && regions) || undefined);

  if (!world) return undefined;
  return {
    hasStreets: world === 'streets' || hasRegions,
    hasOutlines: world === 'outlines' && (!hasRegions || place === 'afar'),
    lacksStreetsHere: world === 'outlines' && !isCovered,
  };
}
