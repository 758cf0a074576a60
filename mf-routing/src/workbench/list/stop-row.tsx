import { type PlanRoute, visitOf } from '@kerbside/domain/routing/plan';
import { color } from '@kerbside/ui';
import { Coffee, Flag, Lock, Warehouse } from 'lucide-react';
import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { keyOf } from '../../plan/stop-key';
import { clock, useFigures } from '../../plan/use-figures';
import { useBench } from '../bench-context';
import { dropOn } from '../drag/drop-target';
import type { Drag } from '../drag/use-stop-drag';
import { stopLook, useStopFlag } from '../stop-look';
import { JobRow } from './job-row';

export function StopRow({ route, index }: { route: PlanRoute; index: number }) {
  const { t } = useTranslation('mf-routing');
  const figures = useFigures();
  const bench = useBench();
  const flagOf = useStopFlag();
  const { vehicle_id: vehicleId, stops, times } = route;
  const stop = stops[index];
  const job = stop && bench.jobs.get(stop.job_id);
  if (!stop || !job) return null;

  const visit = visitOf(job, stop);
  const timed = times?.stops[index];
  const { sign, tone } = stopLook(bench, route, index);
  const flag = flagOf(job.id);
  function edgeOf({ to }: Drag) {
    if (to?.vehicleId !== vehicleId) return undefined;
    return to.index === index
      ? 'top'
      : to.index === stops.length && index === stops.length - 1
        ? 'bottom'
        : undefined;
  }

  return (
    <JobRow
      stopKey={keyOf(stop)}
      job={job}
      className="strung"
      style={
        { '--route': bench.colorOf(vehicleId), '--fill': tone && color.status[tone].text } as CSSProperties
      }
      drop={dropOn.stop(vehicleId, index)}
      edgeOf={edgeOf}
    >
      <span className="sign" data-filled={tone !== null}>
        {sign}
      </span>
      <span className="lines">
        <span className="line">
          <span className="mono">{job.do_number}</span>
          <span className="cut">{stop.pickup ? t('bench.pickUp') : job.recipient}</span>
          {stop.locked && <Lock role="img" aria-label={t('bench.locked')} />}
          {timed && <b style={{ fontWeight: 500 }}>{clock(timed.arrival_seconds + timed.wait_seconds)}</b>}
        </span>
        <span className="line quiet">
          <span className="cut">{visit.address}</span>
          {flag && <span style={{ color: color.status[flag.tone].text, fontWeight: 500 }}>{flag.label}</span>}
          <span>{figures.window(visit)}</span>
        </span>
      </span>
    </JobRow>
  );
}

/** A route's start, its break or its end. */
export function WaypointRow({ kind, route }: { kind: 'start' | 'break' | 'end'; route: PlanRoute }) {
  const { t } = useTranslation('mf-routing');
  const { colorOf } = useBench();
  const { vehicle_id: id, start, end, stops, times } = route;
  const rest = times?.break;
  const { Icon, label, time, index } = {
    start: { Icon: Warehouse, label: start.name, time: times && clock(times.start_seconds), index: 0 },
    break: {
      Icon: Coffee,
      label: t('timeline.kinds.break'),
      time: rest && `${clock(rest.start_seconds)}–${clock(rest.end_seconds)}`,
      index: rest?.before_stop,
    },
    end: {
      Icon: end ? Warehouse : Flag,
      label: end?.name ?? t('form.openEnd'),
      time: times && clock(times.end_seconds),
      index: stops.length,
    },
  }[kind];
  return (
    <div
      className={`row waypoint strung ${kind}`}
      style={{ '--route': colorOf(id) } as CSSProperties}
      {...dropOn.route(id, index)}
    >
      <div className="main quiet">
        <span className="sign">
          <Icon aria-hidden />
        </span>
        <span className="cut">{label}</span>
        {time}
      </div>
    </div>
  );
}
