import type { Area } from '@kerbside/domain/geofences/area';
import { AreasLayer, DrawArea, EditArea, MyLocation } from '@kerbside/map';
import { useFormikContext } from 'formik';
import { useMemo } from 'react';
import type { Geofence } from '../generated/endpoints';
import { type GeofenceValues, readArea, toAreaValues } from './geofence-values';

interface GeofenceLayersProps {
  geofences: Geofence[];
  editedId: string | undefined;
  activeId: string | null;
  onSelect(geofence: Geofence): void;
  onHover(id: string | null): void;
}

/** The saved geofences, and the form's shape to draw or to change. */
export function GeofenceLayers({ geofences, editedId, activeId, onSelect, onHover }: GeofenceLayersProps) {
  const { values, setValues } = useFormikContext<GeofenceValues>();
  const { isOpen, kind, area: text, radius } = values;
  const area = useMemo(() => readArea({ kind, area: text, radius }), [kind, text, radius]);
  const others = useMemo(() => geofences.filter(({ id }) => id !== editedId), [geofences, editedId]);
  const change = (next: Area) => void setValues({ ...values, ...toAreaValues(next) });

  function select(id: string) {
    const geofence = geofences.find((one) => one.id === id);
    if (geofence) onSelect(geofence);
  }

  return (
    <>
      <AreasLayer
        areas={others}
        activeId={isOpen ? null : activeId}
        onSelect={isOpen ? undefined : select}
        onHover={onHover}
      />
      {isOpen &&
        (area ? <EditArea area={area} onChange={change} /> : <DrawArea tool={kind} onDrawn={change} />)}
      <MyLocation />
    </>
  );
}
