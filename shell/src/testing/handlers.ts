import { STATUS_GROUPS, type StatusGroup } from '@kerbside/domain/jobs/job-status';
import { HttpResponse, http } from 'msw';
import type { Installation } from '../generated/endpoints';

type Counts = Partial<Record<StatusGroup, number>>;

export const installationHandler = (settings: Partial<Installation> = {}) =>
  http.get('/api/v2/installation', () =>
    HttpResponse.json({ data: { sign_up_open: true, demo_enabled: false, ...settings } }),
  );

const everyGroup = (counts: Counts) =>
  Object.fromEntries(STATUS_GROUPS.map((group) => [group, counts[group] ?? 0]));

type VanDay = { name: string; counts: Counts; late?: number };

const tallyHandler = (vans: VanDay[]) =>
  http.post<never, { data: { late?: boolean } }>('/api/v2/jobs/tally', async ({ request }) => {
    const onlyLate = (await request.json()).data.late;
    const data = vans.map(({ name, counts, late = 0 }) => ({
      key: name,
      name,
      ...(onlyLate ? { total: late } : { statuses: everyGroup(counts) }),
    }));
    return HttpResponse.json({ data });
  });

/** An organisation with these counts on every day, and so many jobs and vehicles in all. */
export function homeHandlers({ counts = {} as Counts, jobs = 1, vehicles = 0, vans = [] as VanDay[] } = {}) {
  return [
    tallyHandler(vans),
    http.get('/api/v2/jobs/status_counts', () =>
      HttpResponse.json({
        data: everyGroup(counts),
        total_count: Object.values(counts).reduce((sum, count) => sum + count, 0),
      }),
    ),
    http.get('/api/v2/jobs', () => HttpResponse.json({ data: [], total_count: jobs })),
    http.get('/api/v2/vehicles', () => HttpResponse.json({ data: [], total_count: vehicles })),
  ];
}
