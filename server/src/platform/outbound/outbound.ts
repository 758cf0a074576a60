import { Agent, type Dispatcher, request } from 'undici';
import { guardedConnector, PrivateAddressError } from './private-addresses';

const DEFAULT_TIMEOUT_MS = 10_000;
const DEFAULT_MAX_BYTES = 5_000_000;

interface OutboundOptions {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  headers?: Record<string, string>;
  body?: string;
  /** For the whole exchange. */
  timeoutMs?: number;
  maxBytes?: number;
  signal?: AbortSignal;
  /** Set it for every address that the operator did not choose: it may then reach no private network. */
  isUserUrl?: boolean;
}

export interface OutboundReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
  /** Undefined when the body is not JSON. Check it against a schema. */
  json(): unknown;
}

/** No reply was had. The message names the host alone, since a URL may hold a key. */
export class OutboundError extends Error {
  constructor(
    text: string,
    /** Only after `unanswered` may the service have acted on the request. */
    readonly stage: 'forbidden' | 'unsent' | 'unanswered',
  ) {
    super(text);
  }
}

/** The one way out to another service. Redirects are not followed. */
export interface Outbound {
  /** Any status is a reply; only the lack of a whole one throws. */
  request(url: string | URL, options?: OutboundOptions): Promise<OutboundReply>;
  close(): Promise<void>;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function readCapped(body: AsyncIterable<Buffer>, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) throw new Error(`the reply is over ${maxBytes} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Calls back when there is a connection, and the request is about to be written to it. */
function onStart(agent: Agent, started: () => void): Dispatcher {
  return agent.compose((dispatch) => (options, handler) => {
    const start = handler.onRequestStart?.bind(handler);
    handler.onRequestStart = (controller, context) => {
      started();
      start?.(controller, context);
    };
    return dispatch(options, handler);
  });
}

export function createOutbound(allowedPrivateNetworks: string[] = []): Outbound {
  const open = new Agent();
  const guarded = new Agent({ connect: guardedConnector(allowedPrivateNetworks) });
  return {
    async request(url, options = {}) {
      const {
        timeoutMs = DEFAULT_TIMEOUT_MS,
        maxBytes = DEFAULT_MAX_BYTES,
        signal,
        isUserUrl,
        ...message
      } = options;
      const deadline = AbortSignal.timeout(timeoutMs);
      let stage: OutboundError['stage'] = 'unsent';
      const dispatcher = onStart(isUserUrl ? guarded : open, () => {
        if (!deadline.aborted) stage = 'unanswered';
      });
      try {
        const reply = await request(url, {
          ...message,
          headers: { 'user-agent': 'Kerbside', ...message.headers },
          signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
          dispatcher,
        });
        const text = await readCapped(reply.body, maxBytes);
        return { status: reply.statusCode, headers: reply.headers, text, json: () => parseJson(text) };
      } catch (error) {
        const { code, message: reason } = error as NodeJS.ErrnoException;
        const cause = deadline.aborted ? `no reply in ${timeoutMs} ms` : (code ?? reason);
        throw new OutboundError(
          `${new URL(url).host}: ${cause}`,
          error instanceof PrivateAddressError ? 'forbidden' : stage,
        );
      }
    },
    async close() {
      await Promise.all([open.destroy(), guarded.destroy()]);
    },
  };
}
