import type { Feature } from '../../platform/feature';
import { jobSearchRoutes } from '../jobs/views/search-routes';
import { savedViewRoutes } from './saved-views';
import { saveColumnsRoute } from './table-columns';

/** Finding and counting jobs, and what each user keeps for themselves at the job table. */
export const desk: Feature = { routes: [...jobSearchRoutes, saveColumnsRoute, ...savedViewRoutes] };
