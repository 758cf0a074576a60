import type { FastifyInstance } from 'fastify';
import { ApiError } from '../errors';
import { message } from '../messages';
import type { Services } from '../services';

/** `/healthz` says that the process answers; `/readyz`, that its database does too. */
export function registerProbes(app: FastifyInstance, { database }: Services): void {
  app.get('/healthz', async () => ({ status: 'ok' }));
  app.get('/readyz', async (request) => {
    await database.pool.query('select 1').catch((err: unknown) => {
      request.log.warn({ err }, 'not ready');
      throw new ApiError('unavailable', message('errors.databaseAway'));
    });
    return { status: 'ok' };
  });
}
