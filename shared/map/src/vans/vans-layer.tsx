import { formatAge } from '@kerbside/domain/positions/format-age';
import { isFreshFix } from '@kerbside/domain/positions/gps-status';
import { useColorScheme } from '@kerbside/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { shorten } from '../markers/label';
import { useLayerPointer } from '../view/layer-pointer';
import { useLayer, useMap } from '../view/map-context';
import type { PositionFeed, Van } from './van-fleet';
import { VanStage } from './van-stage';
import { createVanStyler } from './van-styles';

const AGE_REFRESH_MS = 10_000;
const DISTANT_METERS_PER_PIXEL = 35;

const browserClock = () => new Date();

interface VansLayerProps {
  vans: readonly Van[];
  /** Its positions go straight to the map, without a render. Keep its identity between renders. */
  feed?: PositionFeed;
  /** What the age of a position is measured against. Keep its identity between renders. */
  clock?(): Date;
  selectedId?: string | null;
  hoveredId?: string | null;
  /** The map keeps this van in its middle, until the user moves it and `onFollowEnd` is called. */
  followedId?: string | null;
  onSelect?(id: string): void;
  onHover?(id: string | null): void;
  onFollowEnd?(): void;
}

/** Vans that glide between fixes and show their heading, their progress and the age of their position. */
export function VansLayer(props: VansLayerProps) {
  const { vans, feed, clock = browserClock, selectedId, hoveredId, followedId, onSelect, onHover } = props;
  const { t, i18n } = useTranslation('map');
  const parts = useMap();
  const { colors } = useColorScheme();
  const [stage] = useState(() => new VanStage(parts));
  const { fleet, layer } = stage;
  useLayer(layer);

  useEffect(() => stage.setVans(vans), [stage, vans]);
  useEffect(() => feed?.((positions) => stage.move(positions)), [stage, feed]);

  const onFollowEnd = useEffectEvent(() => props.onFollowEnd?.());
  useEffect(() => (followedId ? stage.follow(followedId, onFollowEnd) : undefined), [stage, followedId]);

  useEffect(() => {
    const styleOf = createVanStyler(colors);
    layer.setStyle((feature, metersPerPixel) => {
      const { id, name, position, progress, intervalSeconds } = fleet.van(String(feature.getId())) ?? {};
      if (!position) return;
      const [trackedAt, now] = [new Date(position.tracked_at), clock()];
      const isHighlighted = id === selectedId || id === hoveredId;

      function describe() {
        const age = formatAge(trackedAt, now, i18n.language);
        if (!name) return age;
        return t(progress?.total ? 'workingVanLabel' : 'vanLabel', { name: shorten(name), age, ...progress });
      }
      return styleOf({
        text: isHighlighted || !stage.isCrowded ? describe() : null,
        heading: position.heading,
        isFresh: isFreshFix(trackedAt, now, intervalSeconds),
        isHighlighted,
        isDistant: stage.isCrowded || metersPerPixel > DISTANT_METERS_PER_PIXEL,
      });
    });
    const timer = setInterval(() => layer.changed(), AGE_REFRESH_MS);
    return () => clearInterval(timer);
  }, [stage, fleet, layer, clock, colors, selectedId, hoveredId, t, i18n.language]);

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
