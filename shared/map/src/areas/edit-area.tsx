import type { Area } from '@kerbside/domain/geofences/area';
import { useColorScheme } from '@kerbside/ui';
import Feature from 'ol/Feature.js';
import Modify from 'ol/interaction/Modify.js';
import Translate from 'ol/interaction/Translate.js';
import VectorLayer from 'ol/layer/Vector.js';
import VectorSource from 'ol/source/Vector.js';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useLayer, useMap, Z_INDEX } from '../view/map-context';
import { toArea, toGeometry } from './area-geometry';
import { editingStyles, handleStyle } from './area-styles';

/** An area that is moved by dragging its inside, and reshaped by dragging its edge. Alt and a click remove a corner. */
export function EditArea({ area, onChange }: { area: Area; onChange(area: Area): void }) {
  const { map } = useMap();
  const { colors } = useColorScheme();
  const [feature] = useState(() => new Feature(toGeometry(area)));
  const [source] = useState(() => new VectorSource({ features: [feature] }));
  const layer = useMemo(
    () => new VectorLayer({ source, style: editingStyles(colors), zIndex: Z_INDEX.highlights }),
    [source, colors],
  );
  useLayer(layer);
  useEffect(() => feature.setGeometry(toGeometry(area)), [feature, area]);

  const report = useEffectEvent(() => onChange(toArea(feature.getGeometry())));
  useEffect(() => {
    const move = new Translate({ layers: [layer] });
    const reshape = new Modify({ source, style: handleStyle(colors) });
    move.on('translateend', report);
    reshape.on('modifyend', report);
    // The last one added hears the pointer first.
    for (const interaction of [move, reshape]) map.addInteraction(interaction);
    return () => {
      for (const interaction of [move, reshape]) map.removeInteraction(interaction);
    };
  }, [map, layer, source, colors]);

  return null;
}
