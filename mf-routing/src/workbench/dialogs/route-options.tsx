import { distanceMeters } from '@kerbside/domain/positions/distance';
import { type PlanJob, routePoints } from '@kerbside/domain/routing/plan';
import { Box, color, hairline, radius, Skeleton, styled } from '@kerbside/ui';
import { useEffect, useEffectEvent, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Obstacle, Proposal } from '../../plan/propose-move';
import { RouteBadge } from '../../plan/route-badge';
import { jobIdOf } from '../../plan/stop-key';
import { useBench } from '../bench-context';
import { MoveOutcome } from '../move-outcome';

/** Of one stop on one route. The routes that these limits leave out are worked out when they are chosen. */
const MOST_TRIED_AT_ONCE = 60;
const MOST_ROUTES_TRIED = 15;

type Outcome = Proposal | Obstacle;

const Option = styled('label')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'grid',
  gridTemplateColumns: '16px 10px minmax(64px, 1fr) minmax(0, 3fr)',
  alignItems: 'center',
  gap: 10,
  minHeight: 40,
  padding: '6px 12px',
  cursor: 'pointer',
  '&:not(:last-of-type)': { borderBottom: hairline },
  '&:hover': { backgroundColor: color.hover },
  '&:has(:checked)': { backgroundColor: color.selected },
  '& input': { width: 16, height: 16, margin: 0 },
}));

const rankOf = (outcome: Outcome | undefined): [number, number] =>
  typeof outcome === 'object' ? [outcome.problems.length, outcome.addedSeconds] : [outcome ? 99 : 98, 0];

/** What each route would make of some stops, the best first. Keep the identity of both arrays. */
export function useRouteOptions(keys: readonly string[], joining?: readonly PlanJob[]) {
  const { routes, jobs, positions, moves } = useBench();
  const [ranked, setRanked] = useState<{
    keys: readonly string[];
    outcomes: Map<string, Outcome | undefined>;
  }>();
  const [pickedId, pick] = useState<string>();

  const rank = useEffectEvent(async () => {
    const place = (joining?.[0] ?? jobs.get(jobIdOf(keys[0] ?? '')))?.place;
    const byNearness = routes
      .map((route) => ({
        id: route.vehicle_id,
        meters: Math.min(
          ...routePoints(route, jobs).map((point) => (place ? distanceMeters(point, place) : 0)),
        ),
      }))
      .sort((a, b) => a.meters - b.meters);
    const tries = Math.min(MOST_ROUTES_TRIED, Math.ceil(MOST_TRIED_AT_ONCE / keys.length));
    const outcomes: [string, Outcome | undefined][] = [];
    for (const [index, { id }] of byNearness.entries())
      outcomes.push([id, index < tries ? await moves.propose({ keys, vehicleId: id }, joining) : undefined]);
    return new Map(
      outcomes.sort(([, a], [, b]) => rankOf(a)[0] - rankOf(b)[0] || rankOf(a)[1] - rankOf(b)[1]),
    );
  });
  useEffect(() => {
    let isCurrent = true;
    if (keys.length > 0) void rank().then((outcomes) => isCurrent && setRanked({ keys, outcomes }));
    return () => {
      isCurrent = false;
    };
  }, [keys]);

  const outcomes = ranked?.keys === keys ? ranked.outcomes : undefined;
  const currentId = positions.get(keys[0] ?? '')?.route.vehicle_id;
  const ids = [...(outcomes?.keys() ?? [])];
  return { outcomes, currentId, pick, vehicleId: pickedId ?? ids.find((id) => id !== currentId) ?? ids[0] };
}

/** Times the move as it is now chosen. */
export function useOutcome(
  keys: readonly string[],
  vehicleId: string | undefined,
  index?: number,
  joining?: readonly PlanJob[],
) {
  const { moves } = useBench();
  const [outcome, setOutcome] = useState<Outcome>();
  const propose = useEffectEvent((id: string) => moves.propose({ keys, vehicleId: id, index }, joining));
  useEffect(() => {
    let isCurrent = true;
    if (vehicleId && keys.length > 0) void propose(vehicleId).then((next) => isCurrent && setOutcome(next));
    return () => {
      isCurrent = false;
      setOutcome(undefined);
    };
  }, [keys, vehicleId, index]);
  return outcome;
}

export function RouteOptions({
  options,
  chosen,
}: {
  options: ReturnType<typeof useRouteOptions>;
  chosen: Outcome | undefined;
}) {
  const { t } = useTranslation('mf-routing');
  const { routes, colorOf } = useBench();
  const name = useId();
  const { outcomes, vehicleId, currentId, pick } = options;
  if (!outcomes) return <Skeleton variant="rounded" height={Math.min(8, routes.length) * 40} />;
  return (
    <Box
      role="radiogroup"
      aria-label={t('bench.card.route')}
      sx={{ maxHeight: 362, overflowY: 'auto', border: hairline, borderRadius: radius.control }}
    >
      {[...outcomes].map(([id, best]) => {
        const outcome = (id === vehicleId && chosen) || best;
        const vehicle = routes.find(({ vehicle_id }) => vehicle_id === id)?.vehicle_name;
        return (
          <Option key={id}>
            <input type="radio" name={name} checked={id === vehicleId} onChange={() => pick(id)} />
            <RouteBadge color={colorOf(id)} />
            <b style={{ fontWeight: 500, overflowWrap: 'anywhere' }}>
              {id === currentId ? t('bench.move.current', { vehicle }) : vehicle}
            </b>{' '}
            <span style={{ display: 'grid' }}>{outcome && <MoveOutcome outcome={outcome} />}</span>
          </Option>
        );
      })}
    </Box>
  );
}
