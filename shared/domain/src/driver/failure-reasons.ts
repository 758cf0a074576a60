import catalogue from '../../locales/en.json';
import type { JobType } from '../jobs/job-status';

/** A job stores its reason as text, so that an organisation's own reasons are no different from these. */
export const DEFAULT_FAILURE_REASONS: Record<JobType, string[]> = {
  Delivery: Object.values(catalogue.failureReasons.Delivery),
  Collection: Object.values(catalogue.failureReasons.Collection),
};
