import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { useTestServer } from '../../testing/test-server';
import { fileUrl } from './signed-links';

const server = useTestServer();

async function presign() {
  const organisation = await server.newOrganisation();
  const { id, url } = (await organisation.api.get('/profile/presign?filename=..%2F..%2Forders.csv')).body
    .data;
  return { organisation, id, url, download: fileUrl(server.services, organisation.id, id) };
}

describe('a presigned upload', () => {
  it.each(['text/csv', 'application/json', 'text/html', undefined])(
    'stores bytes sent as %s, and never serves them as a page',
    async (type) => {
      const { url, download } = await presign();
      const content = Buffer.from([0, 255, 60, 13, 10]);
      expect((await server.anonymous.put(url, content, type && { 'content-type': type })).status).toBe(200);
      const { body, headers } = await server.anonymous.get(download);
      expect(body).toEqual(content);
      expect(headers.get('content-type')).toBe('application/octet-stream');
    },
  );

  it('keeps its first content', async () => {
    const { url, download } = await presign();
    for (const text of ['first', 'second']) await server.anonymous.put(url, Buffer.from(text));
    expect(String((await server.anonymous.get(download)).body)).toBe('first');
  });

  it('refuses over 50 MB, even unannounced, and leaves nothing on disk', async () => {
    const { organisation, url } = await presign();
    const chunks = Array(51).fill(Buffer.alloc(1_000_000));
    const response = await fetch(url, { method: 'PUT', body: ReadableStream.from(chunks), duplex: 'half' });
    expect(await response.json()).toEqual({ code: 'too_large', message: expect.stringContaining('50 MB') });
    expect(await readdir(join(server.services.config.dataDir, 'files', organisation.id))).toEqual([]);
  });
});

describe('a signed link', () => {
  it('serves one purpose, unaltered, until it expires', async () => {
    const { url, download } = await presign();
    await server.anonymous.put(url, Buffer.from('orders'));
    expect((await server.anonymous.get(url.replace('/uploads/', '/files/'))).status).toBe(404);
    expect((await server.anonymous.get(download.replace('/files/e', '/files/f'))).status).toBe(404);

    server.passSeconds(7 * 24 * 3600 - 60);
    expect((await server.anonymous.put(url, Buffer.from('late'))).status).toBe(404);
    expect((await server.anonymous.get(download)).status).toBe(200);
    server.passSeconds(25 * 3600);
    expect((await server.anonymous.get(download)).status).toBe(404);
  });
});
