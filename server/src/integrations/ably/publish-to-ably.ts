import type { LiveEvent } from '@kerbside/domain/live/live-messages';
import type { Logger } from 'pino';
import { readChannel } from '../../platform/live/audiences';
import { ChannelBuffers } from '../../platform/live/event-buffer';
import type { Announcement, LiveTransport } from '../../platform/live/live-transport';
import { type ChannelMessage, clientIdOf, type createAblyApi } from './ably-api';

/** Four messages a second on a channel, well within Ably's 50 and inside the second that a fix may take. */
const TICK_MILLISECONDS = 250;
const RETRY_MILLISECONDS = 2000;
/** Under the smallest message limit that Ably has published, 16 KiB. */
const MAX_MESSAGE_BYTES = 15_000;
const MAX_MESSAGES_PER_CALL = 100;

function toMessages({ channel, events }: ChannelMessage): ChannelMessage[] {
  const messages: LiveEvent[][] = [];
  let room = 0;
  for (const event of events) {
    const bytes = JSON.stringify(event).length + 1;
    if (bytes > room) {
      messages.push([]);
      room = MAX_MESSAGE_BYTES;
    }
    messages.at(-1)?.push(event);
    room -= bytes;
  }
  return messages.map((some) => ({ channel, events: some }));
}

interface Parts {
  ably: ReturnType<typeof createAblyApi>;
  /** False for an organisation that sends nothing outside. */
  mayPublish(organisationId: string): Promise<boolean>;
  log: Logger;
}

/** Sends what staff hear through Ably as well. Phones and tracking pages stay on the server's own socket. */
export function publishToAbly(transport: LiveTransport, { ably, mayPublish, log }: Parts): LiveTransport {
  let waiting = new ChannelBuffers();
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;

  /** After the event that tells the tab to ask again, so that an honest tab is not left guessing. */
  async function revokeChangedRights(messages: ChannelMessage[]): Promise<void> {
    for (const { channel, events } of messages) {
      const { organisationId, userId } = readChannel(channel);
      if (!userId || !events.some((event) => event.type === 'changed' && event.tag === 'Profile')) continue;
      await ably
        .revoke(clientIdOf(organisationId, userId))
        .catch((err) => log.warn({ err }, 'Ably did not revoke a token'));
    }
  }

  async function send(channels: ChannelMessage[]): Promise<void> {
    const messages: ChannelMessage[] = [];
    for (const one of channels)
      if (await mayPublish(readChannel(one.channel).organisationId)) messages.push(...toMessages(one));
    for (let start = 0; start < messages.length; start += MAX_MESSAGES_PER_CALL)
      await ably.publish(messages.slice(start, start + MAX_MESSAGES_PER_CALL));
    await revokeChangedRights(messages);
  }

  async function tick(): Promise<void> {
    const channels = waiting.list();
    waiting = new ChannelBuffers();
    if (channels.length === 0) {
      timer = undefined;
      return;
    }
    let pause = TICK_MILLISECONDS;
    await send(channels).catch((err) => {
      if (!isClosed) log.warn({ err }, 'Ably did not take live updates');
      // Hearing an event twice is harmless, and newer positions replace these.
      for (const { channel, events } of channels) for (const event of events) waiting.add(channel, event);
      pause = RETRY_MILLISECONDS;
    });
    if (!isClosed) timer = setTimeout(tick, pause);
  }

  return {
    ...transport,
    afterCommit(announcements: Announcement[]) {
      transport.afterCommit(announcements);
      for (const { channel, event } of announcements)
        if (readChannel(channel).isForStaff) waiting.add(channel, event);
      timer ??= setTimeout(tick);
    },
    async close() {
      isClosed = true;
      clearTimeout(timer);
      await tick();
      await transport.close();
    },
  };
}
