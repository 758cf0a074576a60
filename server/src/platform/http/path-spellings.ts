import type { FastifyRequest } from 'fastify';

/** What a path parameter may stand for, as written first. Some clients write a space as a plus, and a plus as `%2B`. */
export function spellingsInPath({ url }: FastifyRequest, value: string): string[] {
  const segments = url.replace(/\?.*/, '').split('/');
  const written = segments.findLast((segment) => decodeURIComponent(segment).trim() === value.trim());
  return written?.includes('+') ? [value, decodeURIComponent(written.replaceAll('+', ' ')).trim()] : [value];
}
