import { once } from 'node:events';
import { LIVE_PATH } from '@kerbside/domain/live/live-messages';
import { vi } from 'vitest';
import { WebSocket } from 'ws';
import type { Member, World } from './world';

/** Keeps all that a member's socket is sent, for the length of the sweep. */
export async function overhear({ server }: World, member: Member) {
  const socket = new WebSocket(server.url.replace('http', 'ws') + LIVE_PATH);
  const messages: string[] = [];
  await once(socket, 'open');
  socket.on('message', (text) => messages.push(String(text)));
  socket.send(JSON.stringify({ type: 'auth', caller: 'user', token: member.token }));
  await once(socket, 'message');
  return {
    member,
    /** Events come in order, so all that were sent before the one that holds `last` are here. */
    async allUpTo(last: string): Promise<string> {
      await vi.waitUntil(() => messages.some((message) => message.includes(last)), 20_000);
      return messages.join('\n');
    },
    close: () => socket.terminate(),
  };
}
