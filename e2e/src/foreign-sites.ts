import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { REPOSITORY } from './support/start-product';

/** Someone else's static host, with its files in a folder. It counts what it sends, as gzip. */
async function startSite(read: (file: string) => Promise<string | Buffer> | string) {
  const sent = { bytes: 0 };
  const server = createServer(async ({ url = '' }, response) => {
    if (!url.startsWith('/parcels/')) return response.writeHead(404).end();
    const file = url.replace(/^\/parcels\/|\?.*/g, '') || 'index.html';
    const content = await read(file);
    sent.bytes += gzipSync(content).length;
    response.setHeader('content-type', file.endsWith('.html') ? 'text/html' : 'text/javascript').end(content);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, sent, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/parcels/` };
}

/** Serves a copy of the standalone pages. */
export const hostElsewhere = (apiUrl: string) =>
  startSite((file) =>
    file === 'config.json'
      ? JSON.stringify({ api_url: apiUrl })
      : readFile(join(REPOSITORY, 'dist', 'tracking', file)),
  );

/** A shop whose styles would wreck anything that they reached. */
export const startShop = (embedCode: string) =>
  startSite(
    () => `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Shop</title>
      <style>h1 { color: purple } iframe, input, button { display: none !important }</style>
      <h1>Lamp Shop</h1>${embedCode}<p>Thanks for shopping.</p></html>`,
  );
