import type { Feature } from '../../platform/feature';
import type { Task } from '../../platform/queue/task';
import { fanOutJobChanges, type JobChanges } from './changes/job-subscribers';
import { jobRoutes } from './job-routes';
import { selectionRoutes } from './selection-routes';

export function createJobsFeature({ subscribers }: { subscribers: Task<JobChanges>[] }): Feature {
  return {
    routes: [...jobRoutes, ...selectionRoutes],
    tasks: [fanOutJobChanges(subscribers), ...subscribers],
  };
}
