import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { type OutsideSources, pageHeaders } from './page-headers';

// Installed apps, QR codes and sent messages hold these addresses, so they never move.
const SITES = [
  { prefix: '/', folder: 'shell' },
  { prefix: '/remotes/', folder: 'remotes' },
  // Its barcode reader is WebAssembly. This allows no eval of script.
  { prefix: '/driver/', folder: 'driver', sources: { script: ["'wasm-unsafe-eval'"] } },
  { prefix: '/t/', folder: 'tracking', isEmbeddable: true },
];

/** Only files under `assets/` have their content's hash in their address. */
const HASHED_FILE = /(^|\/)assets\//;

/** Serves the built shell, remotes, driver app and tracking page, reading the disk as it is now. */
export async function serveSites(
  app: FastifyInstance,
  distDirectory: string,
  basemapUrl: string | null,
  shellSources: OutsideSources = {},
) {
  await app.register(fastifyStatic, {
    serve: false,
    preCompressed: true,
    dotfiles: 'ignore',
    index: false,
    // Validators come from size and time, which two releases of a small page can share.
    etag: false,
    lastModified: false,
  });

  for (const { prefix, folder, isEmbeddable, sources } of SITES) {
    const root = join(distDirectory, folder);
    const headers = pageHeaders({
      basemapUrl,
      isEmbeddable,
      outside: folder === 'shell' ? shellSources : sources,
    });

    app.get(prefix, { schema: { hide: true } }, (request, reply) => {
      // The pages' own addresses are relative, and need the closing slash.
      if (!request.url.startsWith(prefix))
        return reply.redirect(prefix + request.url.slice(prefix.length - 1), 308);
      return reply.headers(headers).sendFile('index.html', root);
    });

    app.get<{ Params: { '*': string } }>(`${prefix}*`, { schema: { hide: true } }, (request, reply) => {
      const file = request.params['*'];
      reply.header('vary', 'accept-encoding');
      if (HASHED_FILE.test(file)) return reply.sendFile(file, root, { maxAge: '1y', immutable: true });
      return reply.headers(headers).sendFile(file, root);
    });
  }
}
