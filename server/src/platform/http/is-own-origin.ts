import type { FastifyRequest } from 'fastify';
import type { Config } from '../../config';

/** False when another site's page made the request. A client that is no browser names no origin. */
export function isOwnOrigin({ headers }: FastifyRequest, { publicUrl }: Config): boolean {
  const { origin } = headers;
  if (origin === undefined || headers['sec-fetch-site'] === 'same-origin') return true;
  if (!URL.canParse(origin)) return false;
  // A page can set none of these headers, so they need no trusted proxy.
  const ownHosts = [headers.host, headers['x-forwarded-host'], publicUrl && new URL(publicUrl).host];
  return ownHosts.includes(new URL(origin).host);
}
