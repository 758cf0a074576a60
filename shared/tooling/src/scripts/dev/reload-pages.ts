import type { IncomingMessage, ServerResponse } from 'node:http';

// A file rather than an inline script, which the product's Content-Security-Policy would refuse.
export const reloadTag = '<script src="/__dev/reload.js" defer></script>';

// The driver app's service worker would answer a reload with the last build.
const client = `new EventSource('/__dev/changes').onmessage = async () => {
  for (const worker of (await navigator.serviceWorker?.getRegistrations()) ?? []) await worker.unregister();
  location.reload();
};`;

const pages = new Set<ServerResponse>();

/** Answers the reload script's requests, and returns false for any other. */
export function serveReload({ url }: IncomingMessage, response: ServerResponse): boolean {
  if (url === '/__dev/reload.js') {
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(client);
  } else if (url === '/__dev/changes') {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    pages.add(response.on('close', () => pages.delete(response)));
  } else {
    return false;
  }
  return true;
}

export function reloadPages(): void {
  for (const page of pages) page.write('data: reload\n\n');
}
