import { useColorScheme } from '@kerbside/ui';
import type BaseLayer from 'ol/layer/Base.js';
import { useEffect, useState } from 'react';
import { useLayer } from '../view/map-context';
import { type BasemapColors, basemapColors } from './basemap-colors';
import { fetchTileSet } from './tile-set';

export type BasemapKind = 'streets' | 'outlines';

async function loadStreets(url: string, colors: BasemapColors, onUnreachable: () => void) {
  const [tileSet, { createStreetLayer }] = await Promise.all([fetchTileSet(url), import('./street-layer')]);
  return createStreetLayer(tileSet, colors, onUnreachable);
}

async function loadOutlines(colors: BasemapColors) {
  const { createOutlineLayer } = await import('./outline-layer');
  return createOutlineLayer(colors);
}

/** Draws streets where it can and outlines where it cannot, loading only the code for the one it uses. */
export function useBasemap(tilesUrl: string | null | undefined): BasemapKind | undefined {
  const { colors: tokens } = useColorScheme();
  const [unreachableUrl, setUnreachableUrl] = useState<string>();
  const [shown, setShown] = useState<{ kind: BasemapKind; layer?: BaseLayer }>();
  const url = tilesUrl && tilesUrl === unreachableUrl ? null : tilesUrl;

  useEffect(() => {
    if (url === undefined) return;
    let isCurrent = true;
    const colors = basemapColors(tokens);
    const show = (kind: BasemapKind, layer?: BaseLayer) => isCurrent && setShown({ kind, layer });
    if (url === null) {
      // Markers on a blank sheet still say where the vans are.
      loadOutlines(colors).then(
        (layer) => show('outlines', layer),
        () => show('outlines'),
      );
    } else {
      const giveUp = () => setUnreachableUrl(url);
      loadStreets(url, colors, giveUp).then((layer) => show('streets', layer), giveUp);
    }
    return () => {
      isCurrent = false;
    };
  }, [url, tokens]);

  useEffect(() => {
    const retry = () => setUnreachableUrl(undefined);
    window.addEventListener('online', retry);
    return () => window.removeEventListener('online', retry);
  }, []);

  useLayer(shown?.layer);
  return shown?.kind;
}
