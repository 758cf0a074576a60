import type { Feature } from '../../platform/feature';
import { priceRoutes } from './price-routes';
import { repriceAll, repriceJobs } from './reprice-tasks';
import { cardRoutes, lookupTableRoutes, modifierRoutes } from './rule-routes';

export const rateCards: Feature = {
  routes: [...cardRoutes, ...modifierRoutes, ...lookupTableRoutes, ...priceRoutes],
  tasks: [repriceAll, repriceJobs],
};
