import type { FastifyInstance } from 'fastify';
import { readCatalogue } from './read-catalogue';

/** Read from disk for each request, so that a moved pointer takes effect with no restart. */
export function serveCatalogue(app: FastifyInstance, remotesDirectory: string): void {
  const reported = new Set<string>();
  app.get('/remotes.json', { schema: { hide: true } }, async (request, reply) => {
    const catalogue = await readCatalogue(remotesDirectory);
    for (const { name, reason } of catalogue.refused) {
      if (!reported.has(name + reason)) request.log.error({ remote: name, reason }, 'remote refused');
      reported.add(name + reason);
    }
    return reply.header('cache-control', 'no-store').send(catalogue);
  });
}
