import type { PlanRoute } from '@kerbside/domain/routing/plan';
import { type CSSProperties, memo, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { RouteBadge } from '../plan/route-badge';
import { keyOf } from '../plan/stop-key';
import { clock, useFigures } from '../plan/use-figures';
import { useBench } from '../workbench/bench-context';
import { dropOn } from '../workbench/drag/drop-target';
import { useSignal } from '../workbench/signal';
import { type Hours, routeSpans } from './route-spans';

export function across({ fromSeconds, toSeconds }: Hours, from: number, to?: number): CSSProperties {
  const share = (seconds: number) => `${(100 * seconds) / (toSeconds - fromSeconds)}%`;
  return { left: share(from - fromSeconds), width: to === undefined ? undefined : share(to - from) };
}

interface SpansProps {
  route: PlanRoute;
  hours: Hours;
  matchingIds: ReadonlySet<string> | null;
}

const Spans = memo(({ route: { stops, times }, hours, matchingIds }: SpansProps) => {
  const late = new Set(
    times?.problems.filter(({ kind }) => kind === 'job_window').map(({ job_id }) => job_id),
  );
  return (times ? routeSpans(times) : []).map(({ kind, fromSeconds, toSeconds, stopIndex = -1 }) => {
    const stop = stops[stopIndex];
    return (
      <div
        key={`${kind} ${fromSeconds} ${stopIndex}`}
        data-kind={kind}
        data-stop={stop && keyOf(stop)}
        data-late={stop && late.has(stop.job_id)}
        data-filtered={stop && matchingIds?.has(stop.job_id) === false}
        title={`${clock(fromSeconds)}–${clock(toSeconds)}`}
        style={across(hours, fromSeconds, toSeconds)}
      />
    );
  });
});

/** The chosen stops, the one pointed at, and where a dragged one would land. */
function Marks({ route, hours }: { route: PlanRoute; hours: Hours }) {
  const { hover, drag, positions, screen } = useBench();
  const isHere = (key: string | null) => key !== null && positions.get(key)?.route === route;
  const hovered = useSignal(hover, (key) => (isHere(key) ? key : null));
  const landingSeconds = useSignal(drag.state, (state) => {
    const landing = typeof state?.outcome === 'object' ? state.outcome.landing : undefined;
    if (landing?.route.vehicle_id !== route.vehicle_id) return undefined;
    return landing.route.times?.stops[landing.index]?.arrival_seconds;
  });
  const keys = new Set([...screen.selectedKeys.filter(isHere), ...(hovered ? [hovered] : [])]);
  return (
    <>
      {[...keys].map((key) => {
        const times = route.times?.stops[positions.get(key)?.index ?? -1];
        const style =
          times && across(hours, times.arrival_seconds + times.wait_seconds, times.departure_seconds);
        return <div key={key} className="mark" style={style} />;
      })}
      {landingSeconds !== undefined && <div className="landing" style={across(hours, landingSeconds)} />}
    </>
  );
}

const stopUnder = ({ target }: SyntheticEvent) =>
  (target instanceof HTMLElement && target.dataset.stop) || null;

interface LaneProps {
  route: PlanRoute;
  hours: Hours;
  nowSeconds: number | undefined;
  top: number;
}

/** One driver's day. Whatever can be done on it can also be done in the list, which is what a keyboard uses. */
export function Lane({ route, hours, nowSeconds, top }: LaneProps) {
  const { t } = useTranslation('mf-routing');
  const { duration } = useFigures();
  const { view, colorOf, hover, drag, choose, pressStop, matchingIds } = useBench();
  const { vehicle_id: id, vehicle_name: name, times } = route;
  const isFocused = view.focusedIds.includes(id);
  const isTarget = useSignal(drag.state, (state) => state?.to?.vehicleId === id);
  const summary = times
    ? t('timeline.lane', {
        name,
        from: clock(times.start_seconds),
        to: clock(times.end_seconds),
        driving: duration(times.drive_seconds),
        service: duration(times.service_seconds),
        waiting: duration(times.wait_seconds),
      })
    : t('timeline.idleLane', { name });

  return (
    <div
      className="lane"
      data-lit={isTarget || (isFocused && !view.isSingle)}
      data-dimmed={view.focusedIds.length > 0 && !isFocused && !isTarget}
      style={{ top, '--route': colorOf(id) } as CSSProperties}
    >
      <button
        type="button"
        className="name"
        aria-pressed={isFocused}
        onClick={() => view.toggleRoute(id)}
        {...dropOn.route(id)}
      >
        <RouteBadge color={colorOf(id)} />
        <span>{name}</span>
      </button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list offers the same stops to a keyboard. */}
      <div
        className="track"
        role="img"
        aria-label={summary}
        {...dropOn.track(id, hours)}
        onPointerOver={(event) => hover.set(stopUnder(event))}
        onPointerLeave={() => hover.set(null)}
        onPointerDown={(event) => {
          const key = stopUnder(event);
          if (key && event.pointerType === 'mouse') pressStop(key, event);
        }}
        onClick={(event) => {
          const key = stopUnder(event);
          if (key) choose(key, event);
          else view.toggleRoute(id);
        }}
      >
        <Spans route={route} hours={hours} matchingIds={matchingIds} />
        <Marks route={route} hours={hours} />
        {nowSeconds !== undefined && <div className="now" style={across(hours, nowSeconds)} />}
      </div>
    </div>
  );
}
