import { ablyOptionsFor } from '@kerbside/domain/live/ably-options';
import type { LiveEvent } from '@kerbside/domain/live/live-messages';
import type { TokenRequest } from 'ably';
import { BaseRealtime, FetchRequest, WebSocketTransport } from 'ably/modular';
import type { LiveSocketOptions } from './live-socket';

const RETRY_MS = 3000;

export interface AblyConnectionOptions
  extends Pick<LiveSocketOptions, 'onEvent' | 'onReady' | 'onStateChange'> {
  url: string;
  /** Asked for every token. The channels to join are those that it names. */
  requestToken(): Promise<TokenRequest>;
}

/** Keeps a connection to Ably open until the returned function is called. */
export function openAblyConnection({
  url,
  requestToken,
  onEvent,
  onReady,
  onStateChange,
}: AblyConnectionOptions) {
  let client: BaseRealtime | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function close() {
    clearTimeout(timer);
    client?.connection.off();
    client?.close();
    client = undefined;
  }

  function restart(afterMs: number) {
    close();
    timer = setTimeout(connect, afterMs);
  }

  function connect() {
    let capability: string | undefined;
    const realtime = new BaseRealtime({
      ...ablyOptionsFor(url),
      plugins: { FetchRequest, WebSocketTransport },
      logLevel: 0,
      disconnectedRetryTimeout: RETRY_MS,
      authCallback: (_params, answer) =>
        requestToken().then(
          (request) => {
            // Other rights are other channels.
            if (client === realtime && capability && capability !== request.capability) return restart(0);
            capability = request.capability;
            answer(null, request);
          },
          (error) => answer(String(error), null),
        ),
    });
    client = realtime;
    const channels = () =>
      Object.keys(JSON.parse(capability ?? '{}')).map((name) => realtime.channels.get(name));

    function receive(event: LiveEvent) {
      onEvent(event);
      // The user's rights may have changed, and a new token names the channels that they have now.
      if (event.type === 'changed' && event.tag === 'Profile') realtime.auth.authorize().catch(() => {});
    }

    function lose() {
      if (client !== realtime) return;
      onStateChange?.('lost');
      restart(RETRY_MS);
    }

    realtime.connection.once('connected', () => {
      for (const channel of channels()) {
        channel.subscribe(({ data }) => (data as LiveEvent[]).forEach(receive)).catch(() => {});
        // Ably says so when it could not keep what was missed.
        channel.on('update', ({ resumed }) => resumed || onReady());
        channel.on(['failed', 'suspended'], lose);
      }
    });
    realtime.connection.on('connected', async () => {
      try {
        await Promise.all(channels().map((channel) => channel.attach()));
        onStateChange?.('live');
        onReady();
      } catch {
        lose();
      }
    });
    // Being sent off for a new token is routine, and not a lost connection.
    realtime.connection.on(
      'disconnected',
      ({ reason }) => reason?.statusCode === 401 || onStateChange?.('lost'),
    );
    realtime.connection.on(['failed', 'suspended'], lose);
  }

  connect();
  return close;
}
