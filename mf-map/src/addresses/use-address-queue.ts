import { useState } from 'react';
import type { DayAddress } from '../generated/endpoints';

export const keyOf = ({ job_id, stop }: DayAddress): string => `${job_id} ${stop}`;

/** Which address is open. It stays open while the list changes round it; if it leaves, its successor opens. */
export function useAddressQueue(addresses: DayAddress[]) {
  const [opened, setOpened] = useState({ key: '', position: 0 });
  const found = addresses.findIndex((address) => keyOf(address) === opened.key);
  const position = found >= 0 ? found : Math.min(opened.position, addresses.length - 1);
  const current = addresses[position];
  if (current && (found < 0 || position !== opened.position)) setOpened({ key: keyOf(current), position });

  function open(wanted: number) {
    const next = (wanted + addresses.length) % addresses.length;
    const address = addresses[next];
    if (address) setOpened({ key: keyOf(address), position: next });
  }
  return { current, position, open, step: (steps: number) => open(position + steps) };
}
