import type { PlanRoute } from '@kerbside/domain/routing/plan';
import type { PlanGripHandle } from '@kerbside/map';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Destination, Obstacle, Proposal } from '../../plan/propose-move';
import { createSignal } from '../signal';
import type { Moves } from '../use-moves';
import { destinationAt, type Point, scrollNearEdge } from './drop-target';

/** A press that moves less than this is a click. */
const SLACK_PIXELS = 5;

export interface Drag {
  keys: readonly string[];
  point: Point;
  to?: Destination;
  /** Absent while it is being worked out. */
  outcome?: Proposal | Obstacle;
}

const isSamePlace = (a?: Destination, b?: Destination) =>
  a?.vehicleId === b?.vehicleId && a?.index === b?.index;

/** One drag for the list, the timeline and the map: any of them can start it, and any can take the drop. */
export function useStopDrag(routes: readonly PlanRoute[], moves: Moves) {
  const [state] = useState(() => createSignal<Drag | null>(null));
  const [press, setPress] = useState<Pick<Drag, 'keys' | 'point'>>();
  const mapGrip = useRef<PlanGripHandle>(null);

  const follow = useEffectEvent((keys: Drag['keys'], point: Point) => {
    const to = destinationAt(point, routes, mapGrip.current);
    const last = state.get();
    if (last && isSamePlace(last.to, to)) return state.set({ ...last, point });
    state.set({ keys, point, to });
    if (!to) return;
    void moves.propose({ keys, ...to }).then((outcome) => {
      const now = state.get();
      if (now?.to === to) state.set({ ...now, outcome });
    });
  });
  const drop = useEffectEvent(({ keys, to }: Drag) => to && void moves.make({ keys, ...to }));

  useEffect(() => {
    if (!press) return;
    const { keys, point: origin } = press;
    let frame = requestAnimationFrame(function scroll() {
      const point = state.get()?.point;
      if (point && scrollNearEdge(point)) follow(keys, point);
      frame = requestAnimationFrame(scroll);
    });
    function end() {
      for (const stop of listeners) stop();
      cancelAnimationFrame(frame);
      state.set(null);
    }
    function move({ clientX, clientY, buttons }: PointerEvent) {
      if (buttons === 0) return end();
      const isFar = Math.hypot(clientX - origin.clientX, clientY - origin.clientY) > SLACK_PIXELS;
      if (isFar || state.get()) follow(keys, { clientX, clientY });
    }
    function release() {
      const drag = state.get();
      end();
      if (!drag) return;
      swallowClick();
      drop(drag);
    }
    function cancel(event: KeyboardEvent) {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      end();
    }
    const listeners = [
      listen('pointermove', move),
      listen('pointerup', release),
      listen('pointercancel', end),
      listen('keydown', cancel),
    ];
    return end;
  }, [press, state]);

  return {
    state,
    mapGrip,
    /** Call it when a stop is pressed. The drag begins once the pointer moves. */
    press: (keys: Drag['keys'], { clientX, clientY }: Point) =>
      setPress({ keys, point: { clientX, clientY } }),
  };
}

/** Hears an event before the page does. Returns the way to stop. */
function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
) {
  window.addEventListener(type, listener, true);
  return () => window.removeEventListener(type, listener, true);
}

/** A drag that ends on the row where it began must not also choose that row. */
function swallowClick(): void {
  setTimeout(listen('click', (event) => event.stopPropagation()));
}
