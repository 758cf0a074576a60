import { pathToFileURL } from 'node:url';
import { distPath } from '../dist-path';

/** The bundle of `NAME.worker.ts`, for `new Worker()`. Threads cannot load TypeScript, so tests use it too. */
export function workerUrl(name: string): URL {
  return pathToFileURL(distPath('server', `${name}.worker.js`));
}
