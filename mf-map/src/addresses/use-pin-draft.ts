import type { Precision } from '@kerbside/domain/addresses/placing';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { useState } from 'react';
import type { DayAddress } from '../generated/endpoints';
import { keyOf } from './use-address-queue';

const ZOOMS: Record<Precision, number> = { house: 17.5, street: 16.5, postcode: 14.5, town: 14.5 };
/** Wide enough to tell which part of the country a far stop is in. */
const FAR_ZOOM = 12;

export type PinDraft = ReturnType<typeof usePinDraft>;

function startDraft(address: DayAddress | undefined) {
  const { state = 'house', place = null } = address ?? {};
  const zoom = state === 'far' ? FAR_ZOOM : ZOOMS[state in ZOOMS ? (state as Precision) : 'house'];
  return {
    key: address && keyOf(address),
    moved: null as LatLng | null,
    lookAt: place && { ...place, zoom },
  };
}

/** Where the open address's pin has been put, before it is saved. */
export function usePinDraft(address: DayAddress | undefined) {
  const [draft, setDraft] = useState(() => startDraft(address));
  if (draft.key !== (address && keyOf(address))) setDraft(startDraft(address));
  return {
    place: draft.moved ?? address?.place ?? null,
    isMoved: draft.moved !== null,
    lookAt: draft.lookAt,
    drag: (moved: LatLng) => setDraft({ ...draft, moved }),
    /** Moves the pin and takes the map there. */
    jump: ({ lat, lng }: LatLng, precision: Precision) =>
      setDraft({ ...draft, moved: { lat, lng }, lookAt: { lat, lng, zoom: ZOOMS[precision] } }),
  };
}
