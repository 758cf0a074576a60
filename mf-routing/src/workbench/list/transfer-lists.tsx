import type { PlanRoute } from '@kerbside/domain/routing/plan';
import { AppLink, links } from '@kerbside/platform';
import { Box, Button, EmptyState, hairline, Select, type SelectOption } from '@kerbside/ui';
import { ArrowLeft, ArrowRight, ArrowRightLeft } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useListRoutePlansQuery } from '../../generated/endpoints';
import { keyOf } from '../../plan/stop-key';
import { useBench } from '../bench-context';
import { ROW_PIXELS, stopRows } from './list-rows';
import { Rows } from './list-styles';
import { RouteRow } from './route-row';
import { RowList } from './row-list';

interface SideProps {
  side: 'from' | 'to';
  route: PlanRoute | undefined;
  other: PlanRoute | undefined;
  choice: { value: string; options: SelectOption[]; onChange(value: string): void };
  /** Shown while there is no route. */
  children?: ReactNode;
}

function Side({ side, route, other, choice, children }: SideProps) {
  const { t } = useTranslation('mf-routing');
  const { screen, moves, dispatch, canEdit } = useBench();
  const rows = useMemo(() => (route ? stopRows(route, null) : []), [route]);
  const keys = route?.stops.map(keyOf).filter((key) => screen.selectedKeys.includes(key)) ?? [];
  async function transfer() {
    if (other && (await moves.make({ keys, vehicleId: other.vehicle_id })))
      dispatch({ type: 'stopsSelected', keys: [] });
  }

  return (
    <Box
      sx={{
        display: 'flex',
        flexDirection: 'column',
        minWidth: 0,
        minHeight: 0,
        ...(side === 'to' && { borderTop: { xs: hairline, sm: 0 }, borderLeft: { sm: hairline } }),
      }}
    >
      <Box sx={{ display: 'flex', gap: 1, py: 1, pl: 2, pr: 1, borderBottom: hairline }}>
        <Select
          aria-label={t(`bench.transfer.${side}`)}
          value={choice.value}
          options={choice.options}
          onChange={({ target }) => choice.onChange(target.value)}
          sx={{ flex: 1, minWidth: 0 }}
        />
        <Button
          disabled={!canEdit || !other || keys.length === 0}
          aria-label={t('bench.transfer.to_vehicle', { vehicle: other?.vehicle_name ?? '…' })}
          {...(side === 'from' ? { endIcon: <ArrowRight /> } : { startIcon: <ArrowLeft /> })}
          onClick={transfer}
          // On a phone one list is above the other.
          sx={{ '& svg': { rotate: { xs: '90deg', sm: 'none' } } }}
        >
          {t('bench.transfer.button')}
          {keys.length > 0 && ` ${keys.length}`}
        </Button>
      </Box>
      {route ? (
        <>
          {/* The load and the hours decide a transfer, so they do not scroll away with the stops. */}
          <Rows style={{ height: ROW_PIXELS.route }}>
            <li style={{ height: '100%' }}>
              <RouteRow route={route} isOpen />
            </li>
          </Rows>
          <RowList
            key={route.vehicle_id}
            label={t('bench.transfer.stopsOf', { vehicle: route.vehicle_name })}
            rows={rows}
            isFirst={side === 'from'}
          />
        </>
      ) : (
        children
      )}
    </Box>
  );
}

/** Two routes side by side: two of a fleet's, or a single route and another of the same day. */
export function TransferLists() {
  const { t } = useTranslation('mf-routing');
  const { plan, routes, view, draft } = useBench();
  const isFleet = plan.kind === 'fleet';
  const dayPlans = useListRoutePlansQuery({ date: plan.date }, { skip: isFleet }).data?.data ?? [];
  const [from, to] = [view.routeId, view.toId].map((id) =>
    routes.find(({ vehicle_id }) => vehicle_id === id),
  );
  const vehicles = routes.map(({ vehicle_id, vehicle_name }) => ({ value: vehicle_id, label: vehicle_name }));
  const partners = dayPlans.flatMap(({ id, kind, name, routes: [route] }) =>
    kind === 'single' && route && route.vehicle_id !== from?.vehicle_id ? { value: id, label: name } : [],
  );
  const toChoice = isFleet
    ? {
        value: to?.vehicle_id ?? '',
        options: vehicles.filter(({ value }) => value !== from?.vehicle_id),
        onChange: (id: string) => view.change({ to: id }),
      }
    : {
        value: draft.base[1]?.id ?? '',
        options: [{ value: '', label: t('bench.transfer.choose') }, ...partners],
        onChange: (id: string) => view.change({ with: id }),
      };
  const hasChoice = partners.length > 0;

  return (
    <Box
      sx={{
        display: 'grid',
        gridAutoFlow: { sm: 'column' },
        gridAutoColumns: 'minmax(0, 1fr)',
        gridAutoRows: 'minmax(0, 1fr)',
        flex: 1,
        minHeight: 0,
      }}
    >
      <Side
        side="from"
        route={from}
        other={to}
        choice={{
          value: from?.vehicle_id ?? '',
          options: isFleet ? vehicles : vehicles.slice(0, 1),
          onChange: (id) => view.change({ route: id }),
        }}
      />
      <Side side="to" route={to} other={from} choice={toChoice}>
        <EmptyState
          icon={ArrowRightLeft}
          title={t(hasChoice ? 'bench.transfer.choose' : 'bench.transfer.none')}
          description={t(
            hasChoice
              ? 'bench.transfer.how'
              : isFleet
                ? 'bench.transfer.addVehicle'
                : 'bench.transfer.addRoute',
          )}
          actions={
            !hasChoice &&
            !isFleet && (
              <Button component={AppLink} to={links.routes(plan.date, { dialog: 'single' })}>
                {t('day.newRoute')}
              </Button>
            )
          }
        />
      </Side>
    </Box>
  );
}
