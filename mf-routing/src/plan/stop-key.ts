import type { PlanStop } from '@kerbside/domain/routing/plan';

const PICK_UP = ':pickup';

/** What the map, the list and the timeline call a stop. A job's own stop has the job's id. */
export const keyOf = ({ job_id, pickup }: PlanStop): string => (pickup ? job_id + PICK_UP : job_id);

export const jobIdOf = (key: string): string => key.replace(PICK_UP, '');
