import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface ReceivedRequest {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A body that is not text is sent as JSON. `drop` cuts the connection with no reply. */
export type StandInReply = { status?: number; headers?: Record<string, string>; body?: unknown } | 'drop';

export type HttpStandIn = Awaited<ReturnType<typeof startHttpStandIn>>;

/** Plays an outside service on a free local port, and keeps what it was sent. */
export async function startHttpStandIn(
  answer: (request: ReceivedRequest) => StandInReply | Promise<StandInReply>,
) {
  const requests: ReceivedRequest[] = [];
  const server = createServer(async (incoming, outgoing) => {
    const { method = 'GET', headers } = incoming;
    const url = new URL(`http://${headers.host}${incoming.url}`);
    const request = { method, url, headers, body: (await buffer(incoming)).toString() };
    requests.push(request);

    const reply = await answer(request);
    if (reply === 'drop') return void outgoing.destroy();
    const { status = 200, body = '' } = reply;
    const isText = typeof body === 'string';
    outgoing.writeHead(status, {
      'content-type': isText ? 'text/plain' : 'application/json',
      ...reply.headers,
    });
    outgoing.end(isText ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    server,
    requests,
    async stop(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
