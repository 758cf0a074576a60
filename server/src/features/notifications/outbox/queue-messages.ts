import type { Channel } from '@kerbside/domain/notifications/message-states';
import { sql } from 'kysely';
import { insertRows } from '../../../platform/database/insert-rows';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { newId } from '../../../platform/ids';
import type { TaskName } from '../../../platform/queue/task';
import { announceToMembers } from '../../users/announce-to-members';
import type { Message, SendingWindow } from '../tables';
import { nextOpening } from './sending-window';

export type Draft = Pick<Message, 'channel' | 'address' | 'name' | 'body'> & Partial<Message>;

/** A task for each channel, so that neither waits behind the other. */
export const SEND_TASKS: Record<Channel, TaskName<object>> = {
  sms: { name: 'send-sms' },
  email: { name: 'send-email' },
};

export function toRow(draft: Draft, now: Date): Draft & Pick<Message, 'id'> {
  return {
    id: newId(),
    sender: '',
    extras: {},
    status: 'queued',
    tries: 0,
    send_at: now,
    created_at: now,
    ...draft,
  };
}

/** Puts messages in the outbox, less those whose occasion has been told of. Answers how many were new. */
export async function queueMessages(tx: TenantTransaction, drafts: Draft[]): Promise<number> {
  const openings = new Map<string, Date>();
  function held(window: SendingWindow) {
    const key = Object.values(window).join();
    const send_at = openings.get(key) ?? nextOpening(tx.now, window);
    openings.set(key, send_at);
    return send_at > tx.now && { send_at, reason: 'window' as const };
  }

  const added = await insertRows<'messages', Pick<Message, 'channel' | 'status' | 'send_at'>>(
    tx,
    'messages',
    drafts.map((draft) =>
      toRow({ ...(draft.sending_window && held(draft.sending_window)), ...draft }, tx.now),
    ),
    sql`on conflict do nothing returning channel, status, send_at`,
  );
  // Those for later are found by the minute's round.
  const due = added.filter(({ status, send_at }) => status === 'queued' && send_at <= tx.now);
  for (const channel of new Set(due.map((row) => row.channel))) tx.enqueue(SEND_TASKS[channel], {});
  if (added.length > 0) announceToMembers(tx, 'Message');
  return added.length;
}
