import { HttpResponse, http } from 'msw';
import type { ImportRowError, JobImport, StartImportApiArg } from '../../generated/endpoints';

export function makeImport(changes: Partial<JobImport> = {}): JobImport {
  return {
    id: 'import-1',
    status: 'success',
    filename: 'orders.csv',
    preview: false,
    message: '',
    progress: 100,
    total: 600,
    processed: 600,
    created: 600,
    updated: 0,
    unchanged: 0,
    deleted: 0,
    refused: 0,
    skipped: 0,
    dates: [{ date: '2027-03-04', jobs: 600 }],
    unknown_jobs: [],
    conflicted_jobs: [],
    invalid_jobs: [],
    missing_headers: [],
    errors: [],
    warnings: [],
    ...changes,
  };
}

export function makeRowErrors(count: number, message: string): ImportRowError[] {
  return Array.from({ length: count }, (_, index) => ({
    row: 2 + index * 7,
    do_number: `DO-${1001 + index}`,
    field: 'weight',
    message,
  }));
}

/** A server that answers each import with `result`, and keeps what it was asked. */
export function importServer(result: JobImport) {
  const requests: StartImportApiArg['body']['data'][] = [];
  let current = result;
  const handlers = [
    http.get('/api/v2/groups/autocomplete', () =>
      HttpResponse.json({ data: [{ id: 'group-1', name: 'Acme' }] }),
    ),
    http.get('/api/v2/profile/presign', () =>
      HttpResponse.json({ data: { id: 'upload-1', url: 'http://127.0.0.1:3000/api/v2/uploads/1' } }),
    ),
    http.put('/api/v2/uploads/1', () => new HttpResponse(null, { status: 204 })),
    http.post<never, StartImportApiArg['body']>('/api/v2/jobs/import', async ({ request }) => {
      const { data } = await request.json();
      requests.push(data);
      current = { ...result, id: `import-${requests.length}`, preview: data.preview ?? false };
      return HttpResponse.json({ data: { ...current, status: 'in_progress' } });
    }),
    http.get('/api/v2/jobs/import/:id', () => HttpResponse.json({ data: current })),
    http.post('/api/v2/jobs/import/:id/stop', () => {
      current = { ...current, status: 'failed', errors: ['The import was stopped.'] };
      return HttpResponse.json({ data: current });
    }),
  ];
  return { handlers, requests };
}
