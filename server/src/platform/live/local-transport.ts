import { Listeners } from './listeners';
import type { LiveTransport } from './live-transport';

/** For the embedded database, where there is only ever one process. */
export function createLocalTransport(): LiveTransport {
  const { subscribe, deliver } = new Listeners();
  return { subscribe, afterCommit: deliver, beforeCommit: async () => {}, close: async () => {} };
}
