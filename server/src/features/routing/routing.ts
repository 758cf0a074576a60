import type { Feature } from '../../platform/feature';
import { dnRoutes } from './dn/dn-routes';
import { planRoutes } from './plan-routes';
import { runTasks, watchRun } from './run/run-plan';
import { workbenchRoutes } from './workbench-routes';

export const routing: Feature = {
  routes: [...planRoutes, ...workbenchRoutes, ...dnRoutes],
  tasks: [...runTasks, watchRun],
};
