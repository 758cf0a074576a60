import { createHmac, randomUUID } from 'node:crypto';
import { type WebSocket, WebSocketServer } from 'ws';
import { type ReceivedRequest, type StandInReply, startHttpStandIn } from './http-stand-in';

const [KEY_NAME, SECRET] = ['app.key', 'secret'];
const MAX_MESSAGE_BYTES = 16_384;
const ACTION = {
  nack: 2,
  connected: 4,
  disconnected: 6,
  close: 7,
  closed: 8,
  error: 9,
  attach: 10,
  attached: 11,
  message: 15,
};
const SUBSCRIBE_MODE = 262_144;
const CORS = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };

interface Token {
  clientId: string;
  capability: Record<string, string[]>;
}

const failure = (statusCode: number, code: number) => ({
  error: { statusCode, code, message: `Error ${code}` },
});

/** Ably's REST and realtime protocols, as far as subscribing goes. It checks signatures, capabilities and sizes. */
export async function startAblyStandIn() {
  const tokens = new Map<string, Token>();
  const nonces = new Set<string>();
  const connections = new Map<WebSocket, Token & { channels: Set<string> }>();
  const send = (socket: WebSocket, frame: object) => socket.send(JSON.stringify(frame));
  const refuse = (status: number, code: number): StandInReply => ({
    status,
    headers: CORS,
    body: failure(status, code),
  });
  const state = {
    isDown: false,
    refusesConnections: false,
    refusedCalls: 0,
    published: [] as { channel: string; data: string }[],
  };

  function issueToken(body: string): StandInReply {
    const { keyName, ttl, capability, clientId, timestamp, nonce, mac } = JSON.parse(body);
    const signed = [keyName, ttl, capability, clientId, timestamp, nonce, ''].join('\n');
    if (mac !== createHmac('sha256', SECRET).update(signed).digest('base64')) return refuse(401, 40101);
    if (nonces.has(nonce)) return refuse(401, 40105);
    nonces.add(nonce);
    const [token, issued] = [randomUUID(), Date.now()];
    tokens.set(token, { clientId, capability: JSON.parse(capability) });
    return { headers: CORS, body: { token, keyName, clientId, capability, issued, expires: issued + ttl } };
  }

  function publish(body: string): StandInReply {
    for (const { channels, messages } of JSON.parse(body) as {
      channels: string[];
      messages: { data: string }[];
    }[]) {
      if (messages.some(({ data }) => Buffer.byteLength(data) > MAX_MESSAGE_BYTES)) return refuse(413, 40009);
      for (const channel of channels) {
        state.published.push(...messages.map(({ data }) => ({ channel, data })));
        const frame = {
          action: ACTION.message,
          channel,
          id: randomUUID(),
          channelSerial: randomUUID(),
          timestamp: Date.now(),
          messages,
        };
        for (const [socket, connection] of connections)
          if (connection.channels.has(channel)) send(socket, frame);
      }
    }
    return { status: 201, body: [] };
  }

  function revoke(body: string): StandInReply {
    const isTarget = ({ clientId }: Token) => JSON.parse(body).targets.includes(`clientId:${clientId}`);
    for (const [token, details] of tokens) if (isTarget(details)) tokens.delete(token);
    for (const [socket, connection] of connections) {
      if (!isTarget(connection)) continue;
      connections.delete(socket);
      send(socket, { action: ACTION.disconnected, ...failure(401, 40141) });
    }
    return { status: 201, body: {} };
  }

  function answer({ method, url: { pathname }, headers, body }: ReceivedRequest): StandInReply {
    if (method === 'OPTIONS') return { status: 204, headers: CORS };
    if (pathname === '/time') return { headers: CORS, body: [Date.now()] };
    if (state.isDown) {
      state.refusedCalls += 1;
      return refuse(503, 50003);
    }
    if (pathname === `/keys/${KEY_NAME}/requestToken`) return issueToken(body);
    if (headers.authorization !== `Basic ${btoa(`${KEY_NAME}:${SECRET}`)}`) return refuse(401, 40101);
    if (pathname === `/keys/${KEY_NAME}/revokeTokens`) return revoke(body);
    return pathname === '/messages' ? publish(body) : refuse(404, 40400);
  }

  const http = await startHttpStandIn(answer);
  const realtime = new WebSocketServer({ server: http.server }).on('connection', (socket, { url = '' }) => {
    if (state.refusesConnections) return socket.terminate();
    const token = tokens.get(new URL(url, http.url).searchParams.get('access_token') ?? '');
    if (!token) return send(socket, { action: ACTION.error, ...failure(401, 40141) });
    const channels = new Set<string>();
    connections.set(socket, { ...token, channels });
    socket.on('close', () => connections.delete(socket));
    socket.on('message', (text) => {
      const { action, channel, msgSerial } = JSON.parse(String(text));
      if (action === ACTION.close) send(socket, { action: ACTION.closed });
      if (action === ACTION.message)
        send(socket, { action: ACTION.nack, msgSerial, count: 1, ...failure(401, 40160) });
      if (action !== ACTION.attach) return;
      if (!token.capability[channel]?.includes('subscribe'))
        return send(socket, { action: ACTION.error, channel, ...failure(401, 40160) });
      channels.add(channel);
      send(socket, { action: ACTION.attached, channel, channelSerial: randomUUID(), flags: SUBSCRIBE_MODE });
    });
    const connectionDetails = {
      connectionKey: randomUUID(),
      clientId: token.clientId,
      connectionStateTtl: 120_000,
    };
    send(socket, { action: ACTION.connected, connectionId: randomUUID(), connectionDetails });
  });

  function dropConnections(): void {
    for (const socket of realtime.clients) socket.terminate();
  }

  return Object.assign(state, {
    /** What makes the product use it. */
    settings: { ABLY_KEY: `${KEY_NAME}:${SECRET}`, ABLY_URL: http.url },
    dropConnections,
    async stop(): Promise<void> {
      dropConnections();
      await http.stop();
    },
  });
}
