import { parse } from 'csv-parse/sync';
import { expect, vi } from 'vitest';
import { read, utils } from 'xlsx';
import type { ApiClient } from '../../../testing/api-client';
import type { LogEntryView } from '../../file-log/schemas';

/** A file's rows by their headers, each cell as a spreadsheet shows it. */
export function rowsOf(bytes: Buffer): Record<string, string>[] {
  if (bytes.toString('latin1', 0, 2) !== 'PK') return parse(bytes, { bom: true, columns: true });
  return utils.sheet_to_json(Object.values(read(bytes).Sheets)[0] ?? {}, { raw: false, defval: '' });
}

export function waitForFile(api: ApiClient, id: string): Promise<LogEntryView> {
  const poll = async () => {
    const entry: LogEntryView = (await api.get(`/file_log/${id}`)).body.data;
    return entry.status !== 'in_progress' && entry;
  };
  return vi.waitUntil(poll, { timeout: 50_000, interval: 50 });
}

/** Starts an export, waits for it and downloads it. */
export async function exportFile(api: ApiClient, path: string, data: object = {}) {
  const { status, body } = await api.post(path, { data });
  expect(status, JSON.stringify(body)).toBe(200);
  const entry = await waitForFile(api, body.data.id);
  expect(entry).toMatchObject({ status: 'completed', message: null });
  const { body: bytes, headers } = await api.get(String(entry.download_url));
  return { entry, headers, bytes: bytes as Buffer, rows: rowsOf(bytes) };
}
