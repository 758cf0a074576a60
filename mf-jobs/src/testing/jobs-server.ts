import { HttpResponse, http } from 'msw';
import { matchesFilter, viewHandlers } from '../day/testing/view-handlers';
import type { Job, Proof } from '../generated/endpoints';
import { actionHandlers, dataOf } from './action-handlers';
import { makeJob, VEHICLES } from './make-job';

const GROUPS = [{ id: 'group-1', name: 'Acme' }];
const CONTRACTOR_GROUPS = [{ id: 'contractor-1', name: 'Swift Vans' }];

export const refusal = (status: number, message: string, errors?: { field: string; message: string }[]) =>
  HttpResponse.json({ code: 'refused', message, errors }, { status });

/** A small stand-in for the jobs API, which changes `jobs` in place and records what it was asked. */
export function jobsServer(jobs: Job[], proofs: Proof[] = []) {
  const saves: { data: Partial<Job>; ifMatch: string | null }[] = [];
  const deleted = new Set<string>();
  const undeleted = () => jobs.filter(({ id }) => !deleted.has(id));
  const views = viewHandlers(undeleted);
  const actions = actionHandlers(jobs, deleted);

  async function save(job: Job, request: Request) {
    const data = await dataOf<Partial<Job>>(request);
    saves.push({ data, ifMatch: request.headers.get('if-match') });
    return HttpResponse.json({ data: Object.assign(job, data) });
  }

  const handlers = [
    ...views.handlers,
    ...actions.handlers,
    http.get('/api/v2/groups/autocomplete', () => HttpResponse.json({ data: GROUPS })),
    http.get('/api/v2/contractor_groups/autocomplete', () => HttpResponse.json({ data: CONTRACTOR_GROUPS })),
    http.get('/api/v2/vehicles/autocomplete', () => HttpResponse.json({ data: VEHICLES })),
    http.get('/api/v2/vehicles/:id', ({ params }) =>
      HttpResponse.json({ data: { ...VEHICLES.find(({ id }) => id === params.id), capacity_kg: 100 } }),
    ),
    http.get('/api/v2/jobs', ({ request }) => {
      const query = Object.fromEntries(new URL(request.url).searchParams);
      const do_numbers = query.do_number ? [query.do_number] : undefined;
      const data = undeleted().filter((job) => matchesFilter(job, { ...query, do_numbers }));
      return HttpResponse.json({ data, total_count: data.length });
    }),
    http.get('/api/v2/jobs/:id/proofs', () => HttpResponse.json({ data: proofs })),
    http.get('/api/v2/jobs/:id', ({ params }) => {
      const job = undeleted().find(({ id }) => id === params.id);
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
  ];

  return { handlers, views, saves, deleted, arrangements: actions.arrangements };
}
