import { once } from 'node:events';
import {
  createServer,
  request as httpRequest,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from 'node:http';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { reloadTag, serveReload } from './reload-pages';

const host = '127.0.0.1';

async function forward(port: number, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const headers = { ...request.headers };
  // A page is changed on its way, so it must come whole and uncompressed.
  if (headers.accept?.includes('text/html')) {
    for (const name of ['accept-encoding', 'if-none-match', 'if-modified-since']) delete headers[name];
  }
  const upstream = httpRequest({
    host,
    port,
    path: request.url,
    method: request.method,
    headers,
    agent: false,
  });
  const [reply] = (await once(request.pipe(upstream), 'response')) as [IncomingMessage];
  const { statusCode = 502, headers: replyHeaders } = reply;

  if (replyHeaders['content-type']?.startsWith('text/html') && !replyHeaders['content-encoding']) {
    const { 'content-length': _length, etag: _etag, ...rest } = replyHeaders;
    const page = (await text(reply)).replace('</head>', `${reloadTag}</head>`);
    response.writeHead(statusCode, { ...rest, 'cache-control': 'no-store' }).end(page);
  } else {
    await pipeline(reply, response.writeHead(statusCode, replyHeaders));
  }
}

async function tunnel(
  port: number,
  { method, url, headers }: IncomingMessage,
  socket: Duplex,
): Promise<void> {
  const upstream = connect(port, host);
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  upstream.write([`${method} ${url} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
  await pipeline(socket, upstream, socket);
}

/**
 * The one origin of development. It adds the reload script to pages, and holds requests for as long as
 * `serverPort` does, so that a restart of the server is only a pause.
 */
export function createProxy(serverPort: () => Promise<number>): Server {
  return createServer((request, response) => {
    if (serveReload(request, response)) return;
    serverPort()
      .then((port) => forward(port, request, response))
      .catch(() => response.destroy());
  }).on('upgrade', (request, socket) => {
    socket.on('error', () => socket.destroy());
    serverPort()
      .then((port) => tunnel(port, request, socket))
      .catch(() => socket.destroy());
  });
}
