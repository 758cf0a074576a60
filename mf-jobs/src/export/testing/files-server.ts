import { HttpResponse, http } from 'msw';
import type { FileLogEntry } from '../../generated/endpoints';

export function makeFile(fields: Partial<FileLogEntry> = {}): FileLogEntry {
  const status = fields.status ?? 'completed';
  const isDone = status === 'completed';
  return {
    id: 'file-1',
    kind: 'job_export',
    name: 'jobs-2027-03-04.xlsx',
    status,
    progress: isDone ? 100 : 25,
    processed: isDone ? 10_000 : 2500,
    total: 10_000,
    message: null,
    size_bytes: isDone ? 1_240_000 : null,
    user_id: 'user-1',
    user_name: 'Sam Sample',
    created_at: '2027-03-04T07:12:00.000Z',
    expires_at: '2027-03-18T07:12:00.000Z',
    download_url: isDone ? 'http://127.0.0.1/api/v2/files/signed' : null,
    ...fields,
  };
}

export const SAMPLE_FILES = [
  makeFile({ id: 'running', status: 'in_progress', name: 'jobs-2027-01-01-2027-03-04.csv' }),
  makeFile(),
  makeFile({
    id: 'orders',
    kind: 'job_import',
    name: 'orders.csv',
    size_bytes: 8200,
    message: '118 jobs created.',
  }),
  makeFile({ id: 'failed', status: 'failed', message: 'The file could not be written. Try again.' }),
];

/** A file log, whose first entry is what any export answers. `sent` holds each export's `data`. */
export function filesServer(files: FileLogEntry[]) {
  const sent: unknown[] = [];
  const reply = (id: unknown) => HttpResponse.json({ data: files.find((file) => file.id === id) });
  const handlers = [
    http.post(/\/api\/v2\/.+\/export$/, async ({ request }) => {
      sent.push(Object(await request.json()).data);
      return reply(files[0]?.id);
    }),
    http.get('/api/v2/file_log', () => HttpResponse.json({ data: files, total_count: files.length })),
    http.get('/api/v2/file_log/:id', ({ params }) => reply(params.id)),
    http.post('/api/v2/file_log/:id/cancel', ({ params }) => {
      files = files.map((file) => (file.id === params.id ? { ...file, status: 'cancelled' } : file));
      return reply(params.id);
    }),
  ];
  return { handlers, sent };
}
