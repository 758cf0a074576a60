import { Agent, request } from 'undici';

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
}

export interface OutboundReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
  /** Undefined when the body is not JSON. Check it against a schema. */
  json(): unknown;
}

/** No reply was had. The message names the host alone, since a URL may hold a key. */
export class OutboundError extends Error {}

/** The one way out to another service, for addresses that the operator set. Redirects are not followed. */
export interface Outbound {
  /** Any status is a reply; only the lack of a whole one throws. */
  request(url: string | URL, options?: OutboundOptions): Promise<OutboundReply>;
  close(): Promise<void>;
}

function parseJson(text: string): unknown {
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

export function createOutbound(): Outbound {
  const dispatcher = new Agent();
  return {
    async request(url, options = {}) {
      const { timeoutMs = DEFAULT_TIMEOUT_MS, maxBytes = DEFAULT_MAX_BYTES, signal, ...message } = options;
      const deadline = AbortSignal.timeout(timeoutMs);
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
        throw new OutboundError(`${new URL(url).host}: ${cause}`);
      }
    },
    close: () => dispatcher.destroy(),
  };
}
