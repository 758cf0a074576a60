import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import { isLocated, type PlanStop, stopsOfJob } from '@kerbside/domain/routing/plan';
import { countTravelCells } from '@kerbside/domain/routing/travel';
import type { Actor } from '../../platform/actor';
import { ApiError, invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import { checkStopCount, countStops } from './choose-jobs';
import { jobsById } from './plan-jobs';
import type { Plan } from './tables';

export const stopKey = ({ job_id, pickup }: PlanStop): string => (pickup ? `${job_id} pickup` : job_id);

export const routeHasStarted = () => new ApiError('update_failed', message('routing.hasStarted'));

/** Only optimising is gated, so a downgrade strands no plan that is half sent. */
export function checkMayOptimise({ organisation }: Actor, { kind }: Pick<Plan, 'kind'>): void {
  if (kind === 'fleet' && !organisation.features.includes('multi_driver_routing'))
    throw new ApiError('plan_required', message('errors.planRequired'));
}

/** Needed to start or optimise a plan, and not to save one: a transfer may take all of a route's jobs. */
export function checkHasJobs({ jobs }: Plan): void {
  if (jobs.length === 0) throw new ApiError('invalid_data', message('routing.noJobs'));
}

export function checkSize({ kind, routes, jobs, removed_job_ids }: Plan): void {
  const limit = ROUTING_LIMITS.singleRouteJobs;
  if (kind === 'single' && jobs.length - removed_job_ids.length > limit)
    throw new ApiError('invalid_data', message('jobs.tooMany', { limit }));
  checkStopCount(countStops(jobs));
  if (countTravelCells(routes, jobs) > ROUTING_LIMITS.planCells)
    throw new ApiError('invalid_data', message('routing.tooManyKinds'));
}

/** Refuses an order that cannot be driven at all. One that is only late or overloaded is the dispatcher's to choose. */
export function checkStops(plan: Plan): void {
  const jobs = jobsById(plan);
  const refuse = (text: string) => invalidField('routes', 'invalid', text);
  const keys = plan.routes.flatMap(({ stops }) => stops.map(stopKey));
  if (new Set(keys).size < keys.length) throw refuse(message('routing.duplicateJobs'));

  for (const { stops } of plan.routes) {
    for (const id of new Set(stops.map(({ job_id }) => job_id))) {
      const job = jobs.get(id);
      if (!job) throw refuse(message('routing.unknownJobs', { count: 1 }));
      if (!isLocated(job)) throw refuse(message('routing.needsPin', { number: job.do_number }));
      const own = stops.filter(({ job_id }) => job_id === id);
      if (String(own.map(stopKey)) !== String(stopsOfJob(job).map(stopKey)))
        throw refuse(message('routing.pickUpOrder', { number: job.do_number }));
    }
  }
}
