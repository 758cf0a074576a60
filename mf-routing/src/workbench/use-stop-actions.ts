import {
  ArrowDown,
  ArrowRightLeft,
  ArrowUp,
  ListMinus,
  Lock,
  LockOpen,
  type LucideIcon,
  MapPin,
  Pencil,
  Trash2,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { withLockedStops } from '../plan/arrangement';
import { jobIdOf } from '../plan/stop-key';
import { useBench } from './bench-context';

export type StopActionName = 'move' | 'earlier' | 'later' | 'lock' | 'job' | 'address' | 'unplan' | 'delete';

interface StopAction {
  name: StopActionName;
  label: string;
  icon: LucideIcon;
  run(): void;
}

/** Gives what can be done with some stops, for a row's menu, the selection's card and the keys alike. */
export function useStopActions(): (keys: readonly string[]) => StopAction[] {
  const { t } = useTranslation('mf-routing');
  const { jobs, positions, moves, draft, dispatch, showDialog, canEdit, isSorting, isPair } = useBench();

  return (keys) => {
    const [key = ''] = keys;
    const job = jobs.get(jobIdOf(key));
    if (!job || !canEdit || isSorting) return [];
    const placed = keys.flatMap((each) => positions.get(each) ?? []);
    const only = keys.length === 1 ? placed[0] : undefined;
    const isLocked = placed.every(({ route, index }) => route.stops[index]?.locked);
    const isEditable = keys.length === 1 && !isPair;
    const isPickUp = key !== job.id || (job.place !== null && job.pick_up?.place === null);
    const action = (name: StopActionName, icon: LucideIcon, run: () => void, word: string = name) => ({
      ...{ name, icon, run },
      label: t(`bench.actions.${word}`),
    });
    const shift = (by: number) =>
      only && void moves.make({ keys, vehicleId: only.route.vehicle_id, index: only.index + by });
    async function remove() {
      if (await moves.make({ keys, vehicleId: null }, { deletes: true })) dispatch({ type: 'jobDeleted' });
    }

    return [
      action(
        'move',
        ArrowRightLeft,
        () => showDialog({ kind: 'move', keys }),
        placed.length > 0 ? 'move' : 'place',
      ),
      only && only.index > 0 && action('earlier', ArrowUp, () => shift(-1)),
      only && only.index < only.route.stops.length - 1 && action('later', ArrowDown, () => shift(2)),
      placed.length > 0 &&
        action(
          'lock',
          isLocked ? LockOpen : Lock,
          () => draft.edit(withLockedStops(draft.arrangement, keys, !isLocked)),
          isLocked ? 'unlock' : 'lock',
        ),
      isEditable &&
        action('job', Pencil, () => dispatch({ type: 'panelOpened', panel: { kind: 'job', jobId: job.id } })),
      isEditable &&
        action('address', MapPin, () =>
          dispatch({ type: 'panelOpened', panel: { kind: 'address', jobId: job.id, isPickUp } }),
        ),
      placed.length > 0 && action('unplan', ListMinus, () => void moves.make({ keys, vehicleId: null })),
      action('delete', Trash2, remove),
    ].flatMap((each) => each || []);
  };
}
