import type { PlanRoute } from '@kerbside/domain/routing/plan';
import { lazyPart } from '@kerbside/platform';
import { FailedCheckFlag } from '@kerbside/platform/failed-check-flag';
import {
  ArrowRightLeft,
  ChevronDown,
  ChevronRight,
  Lock,
  LockOpen,
  Pencil,
  Send,
  Shuffle,
  TriangleAlert,
} from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { withLockedRoute } from '../../plan/arrangement';
import { LoadMeter } from '../../plan/load-meter';
import { PlanChip, routeStanding } from '../../plan/plan-chip';
import { RouteBadge } from '../../plan/route-badge';
import { clock, useFigures } from '../../plan/use-figures';
import { useBench } from '../bench-context';
import { dropOn } from '../drag/drop-target';
import { useSignal } from '../signal';
import { useTransferToggle } from '../use-transfer-toggle';
import { type Action, ActionMenu } from './action-menu';

const ReplanDialog = lazyPart(async () => (await import('../../replan/replan-dialog')).ReplanDialog);

/** The rules that a route breaks, each once. */
function useProblemWords({ times }: PlanRoute): string {
  const { t } = useTranslation('mf-routing');
  const { duration, amount } = useFigures();
  const words = (times?.problems ?? []).map(({ kind, unit, amount: by }) =>
    t(`bench.routeProblems.${kind}`, { by: unit ? amount(unit, by) : duration(Math.max(60, by)) }),
  );
  return [...new Set(words)].join(', ');
}

/** A route's totals. Choosing it lists its stops and dims the other routes. */
export function RouteRow({ route, isOpen }: { route: PlanRoute; isOpen: boolean }) {
  const { t } = useTranslation('mf-routing');
  const figures = useFigures();
  const { plan, view, drag, draft, changes, colorOf, dispatch, showDialog, canEdit, isPair, isSorting } =
    useBench();
  const toggleTransfer = useTransferToggle();
  const [isReplanning, setReplanning] = useState(false);
  const { vehicle_id: id, vehicle_name, name, stops, times, locked, sent } = route;
  const problems = useProblemWords(route);
  const Chevron = isOpen ? ChevronDown : ChevronRight;

  function actions(): Action[] {
    const action = (word: string, icon: Action['icon'], run: () => void) => ({
      label: t(`bench.actions.${word}`),
      icon,
      run,
    });
    const isOpenToChange = !changes.started.has(id) && !isPair;
    return [
      action(locked ? 'unlockRoute' : 'lockRoute', locked ? LockOpen : Lock, () =>
        draft.edit(withLockedRoute(draft.arrangement, id, !locked)),
      ),
      isOpenToChange &&
        action('vehicle', Pencil, () =>
          dispatch({ type: 'panelOpened', panel: { kind: 'vehicle', vehicleId: id } }),
        ),
      isOpenToChange && !view.isTransfer && action('transfer', ArrowRightLeft, () => toggleTransfer(id)),
      isOpenToChange &&
        stops.length > 0 &&
        action('sendRoute', Send, () => showDialog({ kind: 'send', vehicleId: id })),
      sent !== null && sent !== 'without_driver' && action('replan', Shuffle, () => setReplanning(true)),
    ].flatMap((each) => each || []);
  }

  return (
    <div
      className="row route"
      data-drop-on={useSignal(drag.state, (state) =>
        state?.to?.vehicleId === id && state.to.index === undefined ? 'whole' : undefined,
      )}
      {...dropOn.route(id)}
    >
      <button
        type="button"
        className="main"
        aria-expanded={isOpen}
        disabled={view.isSingle || view.isTransfer || isSorting}
        onClick={() => view.toggleRoute(id)}
      >
        <span
          style={{
            display: 'flex',
            alignItems: 'center',
            justifyContent: 'center',
            width: 24,
            flexShrink: 0,
          }}
        >
          <RouteBadge color={colorOf(id)} />
        </span>
        <span className="lines">
          <span className="line">
            <span className="name">{vehicle_name}</span>
            <FailedCheckFlag vehicleId={id} />
            <span className="cut quiet">{problems ? '' : name !== vehicle_name && name}</span>
            {locked && <Lock role="img" aria-label={t('bench.locked')} />}
            {problems ? (
              <span className="line warning" style={{ minWidth: 0 }} title={problems}>
                <TriangleAlert aria-hidden />
                <span className="cut">{problems}</span>
              </span>
            ) : (
              sent && <PlanChip standing={routeStanding(route)} />
            )}
          </span>
          <span className="line quiet">
            <span className="cut">
              {[
                stops.length > 0 ? t('bench.stops', { count: stops.length }) : t('bench.list.idle'),
                ...(times
                  ? [
                      `${clock(times.start_seconds)}–${clock(times.end_seconds)}`,
                      figures.distance(times.distance_meters),
                    ]
                  : []),
              ].join(' · ')}
            </span>
            {times && <LoadMeter route={route} />}
          </span>
        </span>
        {!view.isSingle && !view.isTransfer && <Chevron aria-hidden size={16} style={{ flexShrink: 0 }} />}
      </button>
      <ActionMenu
        label={t('bench.actions.menu', { name: vehicle_name })}
        disabled={!canEdit || isSorting}
        actions={actions}
      />
      {isReplanning && <ReplanDialog date={plan.date} vehicleId={id} onClose={() => setReplanning(false)} />}
    </div>
  );
}
