import websocket, { type WebSocket } from '@fastify/websocket';
import {
  LIVE_PATH,
  LIVE_UNAUTHORISED,
  type LiveAuthMessage,
  type LiveServerMessage,
} from '@kerbside/domain/live/live-messages';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { ApiError, unauthorized } from '../errors';
import type { Services } from '../services';
import { type Audience, channelOf } from './audiences';
import type { AddWatcher } from './watchers';

const AUTH_WAIT_MILLISECONDS = 10_000;
const PING_MILLISECONDS = 30_000;
// Even a credential that never expires is looked at again this often.
const MAX_LIFE_MILLISECONDS = 3_600_000;
const MAX_MESSAGE_BYTES = 4096;
const MAX_BACKLOG_BYTES = 1_000_000;
const CLOSE_SERVER_ERROR = 1011;
const CLOSE_RECONNECT = 1012;

interface SocketGrant {
  organisationId: string;
  audiences: Audience[];
  expiresAt?: Date;
}

/** Decides what one kind of caller may hear. It throws an `ApiError` to refuse. */
export interface SocketCaller {
  kind: LiveAuthMessage['caller'];
  authenticate(token: string, services: Services): Promise<SocketGrant>;
}

const authSchema = z.object({ type: z.literal('auth'), caller: z.string(), token: z.string() });

function readAuthMessage(text: string): z.infer<typeof authSchema> {
  try {
    return authSchema.parse(JSON.parse(text));
  } catch {
    throw unauthorized();
  }
}

/** The credential comes in the first message, never in the URL or a cookie, so another site's page gains nothing. */
export async function registerLiveSocket(
  app: FastifyInstance,
  services: Services,
  callers: SocketCaller[],
  addWatcher: AddWatcher,
) {
  await app.register(websocket, { options: { maxPayload: MAX_MESSAGE_BYTES } });
  const access = { caller: 'public', permission: null, feature: null } as const;

  app.get(LIVE_PATH, { websocket: true, schema: { hide: true }, config: { access } }, (socket) => {
    let deadline = setTimeout(() => socket.close(LIVE_UNAUTHORISED), AUTH_WAIT_MILLISECONDS);
    socket.once('close', () => clearTimeout(deadline));
    dropWhenSilent(socket);

    socket.once('message', async (text) => {
      clearTimeout(deadline);
      try {
        const { caller: kind, token } = readAuthMessage(String(text));
        const grant = await callers.find((caller) => caller.kind === kind)?.authenticate(token, services);
        if (!grant) throw unauthorized();
        if (socket.readyState !== socket.OPEN) return;

        const life = (grant.expiresAt?.getTime() ?? Number.POSITIVE_INFINITY) - services.clock().getTime();
        const closeCode = life <= MAX_LIFE_MILLISECONDS ? LIVE_UNAUTHORISED : CLOSE_RECONNECT;
        deadline = setTimeout(() => socket.close(closeCode), Math.min(life, MAX_LIFE_MILLISECONDS));
        relayEvents(socket, grant, services);
        socket.once('close', addWatcher(grant.organisationId));
      } catch (err) {
        if (!(err instanceof ApiError)) services.log.error({ err }, 'live socket failed');
        socket.close(err instanceof ApiError ? LIVE_UNAUTHORISED : CLOSE_SERVER_ERROR);
      }
    });
  });
}

function relayEvents(
  socket: WebSocket,
  { organisationId, audiences }: SocketGrant,
  { live }: Services,
): void {
  // A client that falls behind is dropped: it reconnects and refetches, instead of growing a backlog.
  const send = (message: LiveServerMessage) =>
    socket.bufferedAmount > MAX_BACKLOG_BYTES ? socket.terminate() : socket.send(JSON.stringify(message));

  const channels = audiences.map((audience) => channelOf(organisationId, audience));
  socket.once(
    'close',
    live.subscribe(channels, { onEvent: send, onGap: () => socket.close(CLOSE_RECONNECT) }),
  );
  send({ type: 'ready' });
}

function dropWhenSilent(socket: WebSocket): void {
  let hasAnswered = true;
  const timer = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, PING_MILLISECONDS);
  socket.on('pong', () => {
    hasAnswered = true;
  });
  socket.once('close', () => clearInterval(timer));
}
