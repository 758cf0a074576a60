import { expect, vi } from 'vitest';
import type { ApiClient } from '../../../testing/api-client';
import type { ImportView } from '../schemas';

export async function upload(api: ApiClient, bytes: Buffer): Promise<string> {
  const { id, url } = (await api.get('/profile/presign?filename=orders.csv')).body.data;
  expect((await api.put(url, bytes)).status).toBe(200);
  return id;
}

export async function beginImport(api: ApiClient, bytes: Buffer, request: object = {}): Promise<string> {
  const metadata = { filename: 'orders.csv', size: bytes.length, mime_type: 'text/csv' };
  const data = { id: await upload(api, bytes), type: 'Job', metadata, ...request };
  const { status, body } = await api.post('/jobs/import', { data });
  expect(status, JSON.stringify(body)).toBe(200);
  return body.data.id;
}

export function waitForImport(
  api: ApiClient,
  id: string,
  isReady = (view: ImportView) => view.status !== 'in_progress',
): Promise<ImportView> {
  const poll = async () => {
    const view: ImportView = (await api.get(`/jobs/import/${id}`)).body.data;
    return isReady(view) && view;
  };
  return vi.waitUntil(poll, { timeout: 50_000, interval: 50 });
}

export async function undoImport(api: ApiClient, id: string): Promise<ImportView> {
  const { status, body } = await api.post(`/jobs/import/${id}/undo`);
  expect(status, JSON.stringify(body)).toBe(200);
  return waitForImport(api, id, ({ undo }) => undo?.status !== 'in_progress');
}

/** Makes the public API's four calls, and gives the result. */
export async function importFile(api: ApiClient, bytes: Buffer, request: object = {}): Promise<ImportView> {
  return waitForImport(api, await beginImport(api, bytes, request));
}
