import { isClosed, STATUS_GROUPS, statusGroup } from '@kerbside/domain/jobs/job-status';
import { HttpResponse, http } from 'msw';
import type { AssignJobsApiArg, Job, Proof } from '../generated/endpoints';
import { makeJob, VEHICLES } from './make-job';

type Selected = AssignJobsApiArg['body']['data'];
type Filter = NonNullable<Selected['filter']>;

const groupOf = (job: Job) => statusGroup(job.status, job.vehicle_id !== null);
const queryOf = (request: Request) => Object.fromEntries(new URL(request.url).searchParams);
const dataOf = async <Data>(request: Request) => ((await request.json()) as { data: Data }).data;

export const refusal = (status: number, message: string, errors?: { field: string; message: string }[]) =>
  HttpResponse.json({ code: 'refused', message, errors }, { status });

/** A small stand-in for the jobs API, which changes `jobs` in place and records what it was asked. */
export function jobsServer(jobs: Job[], proofs: Proof[] = []) {
  const listings: Record<string, string>[] = [];
  const saves: { data: Partial<Job>; ifMatch: string | null }[] = [];
  const deleted = new Set<string>();

  const matching = ({ date, type, status_group, vehicle_id, query }: Filter) =>
    jobs.filter(
      (job) =>
        !deleted.has(job.id) &&
        (!date || job.date === date) &&
        (!type || job.type === type) &&
        (!status_group || groupOf(job) === status_group) &&
        (!vehicle_id || (job.vehicle_id ?? 'none') === vehicle_id) &&
        (!query || `${job.do_number} ${job.address}`.includes(query)),
    );

  function act(path: string, change: (job: Job, data: Selected) => void) {
    return http.post(`/api/v2/jobs/${path}`, async ({ request }) => {
      const data = await dataOf<Selected>(request);
      const chosen = data.filter
        ? matching(data.filter).filter(({ id }) => !data.except_ids?.includes(id))
        : jobs.filter(({ id }) => data.ids?.includes(id));
      const open = chosen.filter(({ status }) => !isClosed(status));
      const done = open.map(({ id, vehicle_id }) => ({ id, previous_vehicle_id: vehicle_id }));
      const refused = chosen
        .filter(({ status }) => isClosed(status))
        .map(({ id, do_number }) => ({
          id,
          do_number,
          code: 'update_failed',
          message: 'The job is finished.',
        }));
      for (const job of open) change(job, data);
      return HttpResponse.json({ data: { done, refused } });
    });
  }

  async function save(job: Job, request: Request) {
    const data = await dataOf<Partial<Job>>(request);
    saves.push({ data, ifMatch: request.headers.get('if-match') });
    return HttpResponse.json({ data: Object.assign(job, data) });
  }

  const handlers = [
    http.get('/api/v2/vehicles/autocomplete', () => HttpResponse.json({ data: VEHICLES })),
    http.get('/api/v2/jobs/status_counts', ({ request }) => {
      const found = matching(queryOf(request));
      const counts = STATUS_GROUPS.map((group) => [
        group,
        found.filter((job) => groupOf(job) === group).length,
      ]);
      return HttpResponse.json({ data: Object.fromEntries(counts), total_count: found.length });
    }),
    http.get('/api/v2/jobs', ({ request }) => {
      const query = queryOf(request);
      listings.push(query);
      const found = query.sort?.startsWith('-') ? matching(query).reverse() : matching(query);
      const end = Number(query.page) * Number(query.limit);
      const wanted = ['id', ...(query.fields?.split(',') ?? [])] as (keyof Job)[];
      const data = found
        .slice(end - Number(query.limit), end)
        .map((job) => Object.fromEntries(wanted.map((name) => [name, job[name]])));
      return HttpResponse.json({ data, total_count: found.length });
    }),
    http.get('/api/v2/jobs/:id/proofs', () => HttpResponse.json({ data: proofs })),
    http.get('/api/v2/jobs/:id', ({ params }) => {
      const job = matching({}).find(({ id }) => id === params.id);
      return job ? HttpResponse.json({ data: job }) : refusal(404, 'Not found.');
    }),
    http.put('/api/v2/jobs/:id', ({ params, request }) => {
      const job = jobs.find(({ id }) => id === params.id);
      return job ? save(job, request) : refusal(404, 'Not found.');
    }),
    http.post('/api/v2/jobs', ({ request }) => {
      const job = makeJob(jobs.length + 1);
      jobs.push(job);
      return save(job, request);
    }),
    act('assign', (job, { vehicle_id }) =>
      Object.assign(job, {
        vehicle_id,
        assign_to: VEHICLES.find(({ id }) => id === vehicle_id)?.name ?? null,
      }),
    ),
    act('delete', ({ id }) => deleted.add(id)),
    act('restore', ({ id }) => deleted.delete(id)),
  ];

  return { handlers, listings, saves };
}
