import type BaseLayer from 'ol/layer/Base.js';
import { useEffect, useState } from 'react';
import { useLayer } from '../view/map-context';
import type { BasemapColors } from './basemap-colors';
import { fetchTileSet, type TileSet, type TileSources } from './tile-set';

type WorldKind = 'streets' | 'outlines';

async function loadStreets(world: TileSet | string, colors: BasemapColors, onUnreachable: () => void) {
  const [tileSet, { createStreetLayer }] = await Promise.all([
    typeof world === 'string' ? fetchTileSet(world) : world,
    import('./street-layer'),
  ]);
  return createStreetLayer(tileSet, colors, onUnreachable);
}

async function loadOutlines(colors: BasemapColors) {
  const { createOutlineLayer } = await import('./outline-layer');
  return createOutlineLayer(colors);
}

/** Draws the world's streets where it can and outlines where it cannot, loading only the code for the one it uses. */
export function useWorldLayer(
  wanted: TileSources['world'] | undefined,
  colors: BasemapColors,
): WorldKind | undefined {
  const [unreachable, setUnreachable] = useState<TileSet | string>();
  const [shown, setShown] = useState<{ kind: WorldKind; layer?: BaseLayer }>();
  const world = wanted && wanted === unreachable ? null : wanted;

  useEffect(() => {
    if (world === undefined) return;
    let isCurrent = true;
    const show = (kind: WorldKind, layer?: BaseLayer) => isCurrent && setShown({ kind, layer });
    if (world === null) {
      // Markers on a blank sheet still say where the vans are.
      loadOutlines(colors).then(
        (layer) => show('outlines', layer),
        () => show('outlines'),
      );
    } else {
      const giveUp = () => setUnreachable(world);
      loadStreets(world, colors, giveUp).then((layer) => show('streets', layer), giveUp);
    }
    return () => {
      isCurrent = false;
    };
  }, [world, colors]);

  useEffect(() => {
    const retry = () => setUnreachable(undefined);
    window.addEventListener('online', retry);
    return () => window.removeEventListener('online', retry);
  }, []);

  useLayer(shown?.layer);
  return shown?.kind;
}
