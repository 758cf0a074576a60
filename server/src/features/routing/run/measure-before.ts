import { type PlanJob, type PlanRoute, stopsOfJob } from '@kerbside/domain/routing/plan';
import { createRouteTimer } from '@kerbside/domain/routing/time-routes';
import type { Travel } from '@kerbside/domain/routing/travel';
import { createEvaluator } from '@kerbside/solver/evaluate';
import { plannedIds } from '../revise-plan';
import type { Baseline } from '../schemas';
import type { Plan } from '../tables';
import type { Search } from './frame-search';

const place = ({ job_sequence }: PlanJob) => job_sequence ?? Number.MAX_SAFE_INTEGER;

/**
 * The driving that the jobs now planned took before: on the plan's earlier routes if those had them all, else on
 * their drivers' rounds if those did, else on their new vehicles in the order of entry.
 */
export function measureBefore(search: Search, after: Plan, travel: Travel): Baseline | null {
  const open = new Set(search.routes.map(({ vehicle_id }) => vehicle_id));
  const routes = after.routes.filter(({ vehicle_id }) => open.has(vehicle_id));
  const planned = plannedIds(routes);
  if (planned.size === 0) return null;
  const jobs = search.jobs.filter(({ id }) => planned.has(id));

  const onEarlierRoutes = search.routes.map((route) => ({
    ...route,
    stops: route.stops.filter(({ job_id }) => planned.has(job_id)),
  }));
  const onRounds = routes.map((route) => {
    const own = jobs.filter(({ vehicle_id }) => vehicle_id === route.vehicle_id);
    return { ...route, stops: own.sort((a, b) => place(a) - place(b)).flatMap(stopsOfJob) };
  });
  const asEntered = (route: PlanRoute) => {
    const own = plannedIds([route]);
    return { ...route, stops: jobs.filter(({ id }) => own.has(id)).flatMap(stopsOfJob) };
  };
  const rounds = [onEarlierRoutes, onRounds].find((earlier) => plannedIds(earlier).size === planned.size);

  const time = createRouteTimer(createEvaluator, after, travel);
  const all = [
    ...(rounds ?? routes.map(asEntered)).map(({ vehicle_id, stops }) => time(vehicle_id, stops)),
    ...after.routes.filter(({ vehicle_id }) => !open.has(vehicle_id)).map(({ times }) => times),
  ];
  const total = (name: 'drive_seconds' | 'distance_meters') =>
    all.reduce((sum, times) => sum + (times?.[name] ?? 0), 0);
  return {
    basis: rounds ? 'rounds' : 'list',
    drive_seconds: total('drive_seconds'),
    distance_meters: total('distance_meters'),
  };
}
