import { createHmac, randomUUID } from 'node:crypto';
import { type ReceivedRequest, type StandInReply, startHttpStandIn } from './http-stand-in';

/** What the stand-ins of shops and books share. */

export const sign = (key: string, content: string, encoding: 'base64' | 'hex' = 'base64') =>
  createHmac('sha256', key).update(content).digest(encoding);

export const basic = (name: string, password: string) => `Basic ${btoa(`${name}:${password}`)}`;

/** The first of a path's segments, which names one test's shop, and the rest. */
export function splitPath({ url }: ReceivedRequest): [string, string] {
  const [, name = '', ...rest] = url.pathname.split('/');
  return [name, `/${rest.join('/')}`];
}

/** A reply in place of the service's own. `lose` does the work and then cuts the connection. */
export type Mishap = StandInReply | 'lose';

/** Mishaps that a test has arranged, each for the next requests whose method, address or body matches. */
export function createMishaps() {
  const arranged: { pattern: RegExp; mishap: Mishap; times: number }[] = [];
  return {
    arrange(pattern: RegExp, mishap: Mishap, times = 1): void {
      arranged.push({ pattern, mishap, times });
    },
    answer(request: ReceivedRequest, work: () => StandInReply): StandInReply {
      const text = `${request.method} ${decodeURIComponent(request.url.href)} ${request.body}`;
      const found = arranged.find(({ pattern, times }) => times > 0 && pattern.test(text));
      if (!found) return work();
      found.times -= 1;
      if (found.mishap !== 'lose') return found.mishap;
      work();
      return 'drop';
    },
  };
}

/** OAuth tokens of which only the latest pair works, which is stricter than either service. */
export function createTokens() {
  const tokens = {
    code: '',
    access: '',
    refresh: '',
    refreshes: 0,
    newCode() {
      tokens.code = randomUUID();
      return tokens.code;
    },
    /** Null when neither is the live one. */
    grant({ code, refresh_token }: { code?: string | null; refresh_token?: string | null }) {
      if (code ? code !== tokens.code : !refresh_token || refresh_token !== tokens.refresh) return null;
      if (!code) tokens.refreshes += 1;
      Object.assign(tokens, { code: '', access: randomUUID(), refresh: randomUUID() });
      return { access_token: tokens.access, refresh_token: tokens.refresh, expires_in: 3600 };
    },
    revoke() {
      Object.assign(tokens, { access: '', refresh: '' });
    },
  };
  return tokens;
}

/** A request that breaks the service's contract is kept in `faults`, for a test to find none. */
export async function startCheckingStandIn(answer: (request: ReceivedRequest) => StandInReply) {
  const faults: string[] = [];
  const standIn = await startHttpStandIn((request) => {
    try {
      return answer(request);
    } catch (error) {
      faults.push(`${request.method} ${request.url.pathname}: ${error}`);
      return { status: 400 };
    }
  });
  return { ...standIn, faults };
}

/** Posts an event to the product under test, whatever host its address names. */
export async function deliver(
  productUrl: string,
  address: string,
  headers: Record<string, string>,
  body: string,
) {
  const response = await fetch(productUrl + new URL(address).pathname, { method: 'POST', headers, body });
  await response.arrayBuffer();
  return response.status;
}
