import type { DriverDay, DriverHandOver, DriverStop } from '@kerbside/domain/driver/driver-day';
import { isOpen, needsPickUp } from '../stop/describe-stop';

/** Somewhere for the van to go. A job with a pick-up is two visits. */
export type Visit = { key: string } & (
  | { kind: 'door' | 'pick_up'; stop: DriverStop }
  | { kind: 'hand_over'; handOver: DriverHandOver }
);

/** A stop's number is its sequence, as on its label. Those without one carry on from the last. */
export function numberStops({ stops }: DriverDay): Map<string, number> {
  let last = 0;
  return new Map(
    stops.map(({ id, sequence }) => {
      last = sequence ?? last + 1;
      return [id, last];
    }),
  );
}

function inRouteOrder({ stops, hand_overs }: DriverDay): Visit[] {
  const indexOf = (wanted: number) => {
    const index = stops.findIndex(({ sequence }) => sequence === null || sequence >= wanted);
    return index < 0 ? stops.length : index;
  };
  // Listed so that, at one place in the order, a hand-over comes first and the door last.
  const placed: [number, Visit][] = [
    ...hand_overs.map((handOver): [number, Visit] => [
      handOver.sequence === null ? 0 : indexOf(handOver.sequence),
      { key: handOver.id, kind: 'hand_over', handOver },
    ]),
    ...stops.flatMap((stop, index): [number, Visit][] => {
      if (!needsPickUp(stop)) return [];
      const sequence = stop.pick_up?.sequence ?? null;
      const place = sequence === null ? index : Math.min(index, indexOf(sequence));
      return [[place, { key: `${stop.id} pick-up`, kind: 'pick_up', stop }]];
    }),
    ...stops.map((stop, index): [number, Visit] => [index, { key: stop.id, kind: 'door', stop }]),
  ];
  return placed.sort(([a], [b]) => a - b).map(([, visit]) => visit);
}

const doneAt = (visit: Visit) =>
  (visit.kind === 'hand_over' ? visit.handOver.done_at : visit.stop.pod_at) ?? '';

const isToDo = (visit: Visit) => (visit.kind === 'hand_over' ? !visit.handOver.done_at : isOpen(visit.stop));

export function isUnderWay(visit: Visit | undefined): boolean {
  if (visit?.kind === 'door') return visit.stop.status === 'head_to_delivery';
  return visit?.kind === 'pick_up' && visit.stop.pick_up?.stage === 'heading';
}

/** A job whose pick-up failed waits, out of the way, until the driver tries again. */
function isPutOff(visit: Visit): boolean {
  if (visit.kind === 'hand_over' || !needsPickUp(visit.stop)) return false;
  return visit.stop.pick_up?.stage === 'waiting' && visit.stop.pick_up.failure !== null;
}

/** The visit that the van is heading to comes first, else the route's first open one. Done ones are newest first. */
export function arrangeDay(day: DriverDay) {
  const visits = inRouteOrder(day);
  const open = visits.filter((visit) => isToDo(visit) && !isPutOff(visit));
  const next = open.find(isUnderWay) ?? open[0];
  return {
    next,
    later: open.filter((visit) => visit !== next),
    putOff: visits.filter((visit) => visit.kind === 'pick_up' && isPutOff(visit)),
    done: visits.filter((visit) => !isToDo(visit)).sort((a, b) => doneAt(b).localeCompare(doneAt(a))),
  };
}
