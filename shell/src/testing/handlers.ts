import { STATUS_GROUPS, type StatusGroup } from '@kerbside/domain/jobs/job-status';
import { HttpResponse, http } from 'msw';
import type { Installation } from '../generated/endpoints';

type Counts = Partial<Record<StatusGroup, number>>;

export const installationHandler = (settings: Partial<Installation> = {}) =>
  http.get('/api/v2/installation', () =>
    HttpResponse.json({ data: { sign_up_open: true, demo_enabled: false, ...settings } }),
  );

/** An organisation with these counts on every day, and so many jobs and vehicles in all. */
export function homeHandlers({ counts = {} as Counts, jobs = 1, vehicles = 0 } = {}) {
  return [
    http.get('/api/v2/jobs/status_counts', () =>
      HttpResponse.json({
        data: Object.fromEntries(STATUS_GROUPS.map((group) => [group, counts[group] ?? 0])),
        total_count: Object.values(counts).reduce((sum, count) => sum + count, 0),
      }),
    ),
    http.get('/api/v2/jobs', () => HttpResponse.json({ data: [], total_count: jobs })),
    http.get('/api/v2/vehicles', () => HttpResponse.json({ data: [], total_count: vehicles })),
  ];
}
