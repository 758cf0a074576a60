import { HttpResponse, http } from 'msw';
import type { ImportFile, ImportRowError, JobImport, StartImportApiArg } from '../../generated/endpoints';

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
    dates: [{ date: '2027-03-04', jobs: 600, created: 600 }],
    user_name: 'Test Owner',
    created_at: '2027-03-04T05:45:00.000Z',
    refused_rows_url: null,
    can_undo: true,
    undo: null,
    file: null,
    sample_jobs: [],
    unknown_jobs: [],
    conflicted_jobs: [],
    invalid_jobs: [],
    missing_headers: [],
    errors: [],
    warnings: [],
    ...changes,
  };
}

/** A German workbook, none of whose required columns is known. */
export function makeUnmapped(): Partial<JobImport> {
  const column = (header: string, suggested: string | null, ...samples: string[]) => ({
    header,
    field: null,
    suggested,
    samples,
  });
  const file: ImportFile = {
    layout: 'standard',
    sheets: ['Donnerstag', 'Freitag'],
    sheet: 'Donnerstag',
    encoding: null,
    header_row: 1,
    date_format: null,
    decimal_mark: null,
    columns: [
      column('Auftrag', 'do_number', 'A-1', 'A-2'),
      column('Beleg', null, '7001', '7002'),
      column('Wohin', null, 'Mühlweg 3', 'Am Markt 1'),
      column('Leer', null),
    ],
  };
  return {
    status: 'failed',
    total: 0,
    processed: 0,
    created: 0,
    dates: [],
    missing_headers: ['D.O. No.', 'Address'],
    file,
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

/** A server that answers each import with `result`, or with `mapped` once it has a mapping, and keeps what it was asked. */
export function importServer(result: JobImport, mapped = makeImport()) {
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
      current = {
        ...(data.mapping ? mapped : result),
        id: `import-${requests.length}`,
        preview: data.preview ?? false,
      };
      return HttpResponse.json({ data: { ...current, status: 'in_progress' } });
    }),
    http.get('/api/v2/jobs/import', () => HttpResponse.json({ data: [current] })),
    http.post('/api/v2/jobs/import/:id/undo', () => {
      current = {
        ...current,
        can_undo: false,
        undo: { status: 'done', undone: current.created - 1, kept: 1 },
      };
      return HttpResponse.json({ data: current });
    }),
    http.get('/api/v2/jobs/import/:id', () => HttpResponse.json({ data: current })),
    http.post('/api/v2/jobs/import/:id/stop', () => {
      current = { ...current, status: 'failed', errors: ['The import was stopped.'] };
      return HttpResponse.json({ data: current });
    }),
  ];
  return { handlers, requests };
}
