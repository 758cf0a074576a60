import { setTimeout as wait } from 'node:timers/promises';
import type { Organisation } from '../../src/support/organisation';

/** Imports one job for each line of CSV, through the product's own calls. */
export async function importLines({ api }: Organisation, header: string, lines: string[]): Promise<void> {
  const file = [header, ...lines].join('\n');
  const upload = await api('GET', '/profile/presign?filename=day.csv');
  await fetch(upload.url, { method: 'PUT', body: file });
  const metadata = { filename: 'day.csv', size: file.length, mime_type: 'text/csv' };
  let result = await api('POST', '/jobs/import', { id: upload.id, type: 'Delivery', metadata });
  do {
    await wait(500);
    result = await api('GET', `/jobs/import/${result.id}`);
  } while (result.status === 'in_progress');
  if (result.created !== lines.length)
    throw new Error(`The import made ${result.created} of ${lines.length} jobs.`);
}
