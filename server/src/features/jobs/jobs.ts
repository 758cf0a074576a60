import type { Feature } from '../../platform/feature';
import { type JobHooks, jobHooks } from './changes/job-hooks';
import { fanOutJobChanges, type JobSubscriber } from './changes/job-subscribers';
import { jobRoutes } from './job-routes';
import { logRoutes } from './log-routes';
import { selectionRoutes } from './selection/selection-routes';
import { toolRoutes } from './selection/tool-routes';
import { jobViewRoutes } from './views/view-routes';

interface Neighbours {
  subscribers: JobSubscriber[];
  hooks?: JobHooks;
}

export function createJobsFeature({ subscribers, hooks }: Neighbours): Feature {
  Object.assign(jobHooks, hooks);
  return {
    routes: [...jobViewRoutes, ...jobRoutes, ...selectionRoutes, ...toolRoutes, ...logRoutes],
    tasks: [fanOutJobChanges(subscribers), ...subscribers],
  };
}
