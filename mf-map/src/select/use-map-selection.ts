import { type Area, isInArea } from '@kerbside/domain/geofences/area';
import { useLeaveGuard } from '@kerbside/platform';
import { useMemo, useState } from 'react';
import type { Location } from 'react-router-dom';
import { placeOf } from '../live-map/map-jobs';
import type { MapAddress } from '../live-map/use-map-address';
import type { MapDay } from '../live-map/use-map-day';

export const SELECT_TOOLS = ['pointer', 'polygon', 'box'] as const;

/** Filters leave a selection as it is, so that it can be gathered from several; another day or mode does not. */
function dropsSelection(from: Location, to: Location): boolean {
  const keyOf = ({ pathname, search }: Location) => {
    const params = new URLSearchParams(search);
    return [pathname, params.get('date'), params.get('mode'), params.get('type') === 'vehicles'].join();
  };
  return keyOf(from) !== keyOf(to);
}

export function useMapSelection({ isSelecting }: MapAddress, { dayJobs, jobs }: MapDay) {
  const [tool, setTool] = useState<(typeof SELECT_TOOLS)[number]>('pointer');
  const [picked, setPicked] = useState<ReadonlySet<string>>(new Set());
  // A job that has left the day leaves the selection.
  const ids = useMemo(
    () =>
      new Set(isSelecting && picked.size > 0 ? dayJobs?.flatMap(({ id }) => (picked.has(id) ? id : [])) : []),
    [isSelecting, picked, dayJobs],
  );
  const clear = () => setPicked(new Set());
  const add = (more: string[]) => setPicked(new Set([...ids, ...more]));

  return {
    ids,
    tool,
    setTool,
    clear,
    guard: useLeaveGuard(ids.size > 0, clear, dropsSelection),
    addShown: () => add(jobs.map(({ id }) => id)),
    /** Takes them all, unless it has them all. */
    toggle(some: string[]) {
      if (some.every((id) => ids.has(id))) setPicked(new Set([...ids].filter((id) => !some.includes(id))));
      else add(some);
    },
    addWithin(area: Area) {
      const inside = jobs.filter((job) => {
        const place = placeOf(job);
        return place && isInArea(area, place);
      });
      add(inside.map(({ id }) => id));
    },
  };
}
