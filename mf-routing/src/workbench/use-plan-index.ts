import type { JobChange, PlanJob, PlanRoute } from '@kerbside/domain/routing/plan';
import type { RouteProblem } from '@kerbside/domain/routing/route-problems';
import { useMemo } from 'react';
import { listUnplanned, type Plans } from '../plan/arrangement';
import { keyOf } from '../plan/stop-key';
import type { DraftState } from '../plan/use-draft';
import type { ListFilter } from './use-bench-view';

interface Position {
  route: PlanRoute;
  index: number;
}

/** Look-ups into the plan as it is on screen. */
export function usePlanIndex(
  { base, arrangement }: DraftState,
  latest: Plans,
  filter: ListFilter,
  query: string,
) {
  const { routes, addedJobs } = arrangement;
  const jobs = useMemo(
    () =>
      new Map<string, PlanJob>(
        [...base.flatMap((plan) => plan.jobs), ...addedJobs].map((job) => [job.id, job]),
      ),
    [base, addedJobs],
  );
  const positions = useMemo(
    () =>
      new Map<string, Position>(
        routes.flatMap((route) => route.stops.map((stop, index) => [keyOf(stop), { route, index }])),
      ),
    [routes],
  );
  const problems = useMemo(() => {
    const atStops = routes.flatMap(
      ({ times }) => times?.problems.filter(({ kind }) => kind !== 'capacity') ?? [],
    );
    return new Map<string | null, RouteProblem>(atStops.map((problem) => [problem.job_id, problem]));
  }, [routes]);
  const changes = useMemo(() => {
    // The finished stops of a route that is under way are no news.
    const started = new Set(latest.flatMap((plan) => plan.started_vehicle_ids));
    const isNews = (id: string) => jobs.has(id) && !started.has(positions.get(id)?.route.vehicle_id ?? '');
    const all = latest.flatMap((plan) => plan.job_changes);
    return {
      all: new Map<string, JobChange>(all.map(({ job_id, change }) => [job_id, change])),
      newsIds: all.map(({ job_id }) => job_id).filter(isNews),
      started,
    };
  }, [latest, jobs, positions]);
  const unplanned = useMemo(() => listUnplanned(base, jobs, arrangement), [base, jobs, arrangement]);
  const exceptionIds = useMemo(
    () =>
      new Set(
        [...unplanned.map(({ job_id }) => job_id), ...problems.keys(), ...changes.newsIds].filter(
          (id) => id !== null,
        ),
      ),
    [unplanned, problems, changes],
  );

  /** Null when nothing is filtered. */
  const matchingIds = useMemo(() => {
    if (filter === 'all' && !query) return null;
    const words = query.toLowerCase().split(/\s+/);
    const passes = ({ id }: PlanJob) =>
      filter === 'all' || (filter === 'planned' ? positions : exceptionIds).has(id);
    const isFound = ({ do_number, recipient, address }: PlanJob) => {
      const text = [do_number, recipient, address].join(' ').toLowerCase();
      return words.every((word) => text.includes(word));
    };
    return new Set([...jobs.values()].filter((job) => passes(job) && isFound(job)).map(({ id }) => id));
  }, [filter, query, jobs, positions, exceptionIds]);

  return { jobs, positions, problems, changes, unplanned, exceptionIds, matchingIds };
}
