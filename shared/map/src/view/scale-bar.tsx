import { color, styled } from '@kerbside/ui';
import ScaleLine from 'ol/control/ScaleLine.js';
import { useEffect, useRef } from 'react';
import { useMap } from './map-context';

const Holder = styled('div')({
  '& .ol-scale-line-inner': {
    border: `1px solid ${color.textSecondary}`,
    borderTop: 0,
    textAlign: 'center',
  },
});

export function ScaleBar() {
  const { map } = useMap();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const scale = new ScaleLine({ target: holder.current ?? undefined, minWidth: 48 });
    map.addControl(scale);
    return () => void map.removeControl(scale);
  }, [map]);
  return <Holder ref={holder} aria-hidden />;
}
