import { formatAge } from '@kerbside/domain/positions/format-age';
import { isFreshFix } from '@kerbside/domain/positions/gps-status';
import { useColorScheme } from '@kerbside/ui';
import { containsCoordinate } from 'ol/extent.js';
import VectorLayer from 'ol/layer/Vector.js';
import type OlMap from 'ol/Map.js';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { shorten } from '../markers/label';
import { prefersReducedMotion } from '../view/camera';
import { useLayerPointer } from '../view/layer-pointer';
import { useLayer, useMap, Z_INDEX } from '../view/map-context';
import { type PositionFeed, type Van, VanFleet } from './van-fleet';
import { createVanStyler } from './van-styles';

const AGE_REFRESH_MS = 10_000;
const DISTANT_METERS_PER_PIXEL = 35;
/** Each step redraws the whole map, and a van moves only a few pixels in one. */
const GLIDE_STEP_MS = 40;

interface VansLayerProps {
  vans: readonly Van[];
  /** Its positions go straight to the map, without a render. Keep its identity between renders. */
  feed?: PositionFeed;
  selectedId?: string | null;
  hoveredId?: string | null;
  onSelect?(id: string): void;
  onHover?(id: string | null): void;
}

function createLayer(map: OlMap) {
  const fleet = new VanFleet(
    (to) => !prefersReducedMotion() && containsCoordinate(map.getView().calculateExtent(), to),
  );
  const layer = new VectorLayer({
    source: fleet.source,
    declutter: 'vans',
    updateWhileAnimating: true,
    updateWhileInteracting: true,
    zIndex: Z_INDEX.vans,
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  function glide() {
    clearTimeout(timer);
    if (fleet.advance(performance.now())) timer = setTimeout(glide, GLIDE_STEP_MS);
  }
  return { fleet, layer, glide };
}

/** Vans that glide between fixes and show their heading and the age of their position. */
export function VansLayer({ vans, feed, selectedId, hoveredId, onSelect, onHover }: VansLayerProps) {
  const { t, i18n } = useTranslation('map');
  const { map } = useMap();
  const { colors } = useColorScheme();
  const [{ fleet, layer, glide }] = useState(() => createLayer(map));
  useLayer(layer);

  useEffect(() => {
    fleet.setVans(vans, performance.now());
    glide();
  }, [fleet, glide, vans]);

  useEffect(
    () =>
      feed?.((positions) => {
        for (const position of positions) fleet.move(position.vehicle_id, position, performance.now());
        glide();
      }),
    [fleet, glide, feed],
  );

  useEffect(() => {
    const styleOf = createVanStyler(colors);
    layer.setStyle((feature, metersPerPixel) => {
      const { id, name, position } = fleet.van(String(feature.getId())) ?? {};
      if (!position) return;
      const [trackedAt, now] = [new Date(position.tracked_at), new Date()];
      const age = formatAge(trackedAt, now, i18n.language);
      return styleOf({
        text: name ? t('vanLabel', { name: shorten(name), age }) : age,
        heading: position.heading,
        isFresh: isFreshFix(trackedAt, now),
        isHighlighted: id === selectedId || id === hoveredId,
        isDistant: metersPerPixel > DISTANT_METERS_PER_PIXEL,
      });
    });
    const timer = setInterval(() => layer.changed(), AGE_REFRESH_MS);
    return () => clearInterval(timer);
  }, [fleet, layer, colors, selectedId, hoveredId, t, i18n.language]);

  useLayerPointer(
    layer,
    {
      onClick: (feature) => onSelect?.(String(feature.getId())),
      onHover: (feature) => onHover?.(feature && String(feature.getId())),
    },
    onSelect !== undefined,
  );

  return null;
}
