import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { createApp } from './app';
import { ConfigError } from './config';
import type { Feature } from './platform/feature';
import { listeningUrl } from './platform/http/listening-url';
import type { OpenServices } from './platform/open-services';

export interface RunningServer {
  app: FastifyInstance;
  /** Where it listens, which behind a proxy is not its public address. */
  url: string;
  /** Finishes the requests and tasks in hand, then closes the services. */
  close(): Promise<void>;
}

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: 'PORT is already in use',
  EACCES: 'PORT may not be opened by this user',
  EADDRNOTAVAIL: 'HOST is not an address of this machine',
  ENOTFOUND: 'HOST is not a known name',
  EAI_AGAIN: 'HOST is not a known name',
};

const SWEEP_MS = 50;

/** Fastify closes only the connections that are idle at first, and waits out the keep-alive of the rest. */
async function closeApp(app: FastifyInstance): Promise<void> {
  const sweep = setInterval(() => app.server.closeIdleConnections(), SWEEP_MS);
  try {
    await app.close();
  } finally {
    clearInterval(sweep);
  }
}

/** Serves HTTP and works the queue. From here on the server owns the services, and closes them. */
export async function startServer(services: OpenServices, features: Feature[]): Promise<RunningServer> {
  const { host, port, publicUrl } = services.config;
  let app: FastifyInstance | undefined;
  const close = async () => {
    if (app) await closeApp(app);
    await services.close();
  };

  try {
    app = await createApp(services, features);
    await app.listen({ host, port });
    const url = listeningUrl(host, (app.server.address() as AddressInfo).port);
    // With PORT=0 the address is known only now.
    services.publicUrl = publicUrl ?? url;
    await services.queue.startWorkers(services);
    return { app, url, close };
  } catch (error) {
    await close();
    const fault = LISTEN_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw fault ? new ConfigError(`${fault} (${host}:${port}).`) : error;
  }
}
