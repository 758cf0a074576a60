import type { FastifyInstance } from 'fastify';
import type { Services } from '../services';

export interface Watch {
  organisationId: string;
  app: FastifyInstance;
  services: Services;
  /** Aborts when the last socket closes, or the server does. */
  signal: AbortSignal;
}

/** Starts with an organisation's first live socket in this process. Other processes may run it too. */
export type WhileWatched = (watch: Watch) => Promise<void>;

/** Counts a socket, and returns the function to call when it closes. */
export type AddWatcher = (organisationId: string) => () => void;

export function countWatchers(app: FastifyInstance, services: Services, work: WhileWatched[]): AddWatcher {
  const watched = new Map<string, { sockets: number; controller: AbortController }>();
  const running = new Set<Promise<unknown>>();

  app.addHook('preClose', async () => {
    for (const { controller } of watched.values()) controller.abort();
    await Promise.all(running);
  });

  function start(organisationId: string) {
    const controller = new AbortController();
    for (const run of work) {
      const done: Promise<unknown> = run({ organisationId, app, services, signal: controller.signal })
        .catch((err) => services.log.error({ err, organisationId }, 'work for watchers failed'))
        .finally(() => running.delete(done));
      running.add(done);
    }
    return { sockets: 0, controller };
  }

  return (organisationId) => {
    const watch = watched.get(organisationId) ?? start(organisationId);
    watched.set(organisationId, watch);
    watch.sockets += 1;
    return () => {
      watch.sockets -= 1;
      if (watch.sockets > 0) return;
      watched.delete(organisationId);
      watch.controller.abort();
    };
  };
}
