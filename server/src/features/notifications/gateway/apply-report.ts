import type { MessageStatus } from '@kerbside/domain/notifications/message-states';
import type { Report } from '../../../integrations/sms/adapter';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { idSchema } from '../../../platform/ids';
import { announceToMembers } from '../../users/announce-to-members';
import { readAddress } from '../addresses';
import { optIn, optOut } from '../opt-outs/opt-outs';
import { toDetail } from '../outbox/deliver';

const STOP = /^(stop( ?all)?|unsubscribe|opt[ -]?out|cancel|end|quit)[.!]*$/i;
const START = /^(start|unstop|subscribe)[.!]*$/i;

/** Receipts come twice and in any order, so each only ever moves a message forward. */
const MOVES = {
  pending: { status: 'sent', from: ['unknown'] },
  failed: { status: 'failed', from: ['sending', 'unknown', 'sent'] },
  delivered: { status: 'delivered', from: ['queued', 'sending', 'unknown', 'sent', 'failed'] },
} satisfies Record<string, { status: MessageStatus; from: MessageStatus[] }>;

async function applyReply(tx: TenantTransaction, from: string, text: string): Promise<void> {
  const address = readAddress('sms', `+${from.replace(/^(00)?\D*/, '')}`, null);
  if (address && STOP.test(text)) await optOut(tx, address, 'reply');
  else if (address && START.test(text)) await optIn(tx, address);
}

export async function applyReport(tx: TenantTransaction, report: Report): Promise<void> {
  if (report.kind === 'reply') return applyReply(tx, report.from, report.text.trim());

  const { data: ref } = idSchema.safeParse(report.ref);
  const { status, from } = MOVES[report.state];
  const isFailure = status === 'failed';
  const changed = await tx.db
    .updateTable('messages')
    .set({
      status,
      reason: isFailure ? 'undelivered' : null,
      detail: isFailure ? toDetail(report.detail) : null,
    })
    .where('channel', '=', 'sms')
    .where(ref ? 'id' : 'provider_id', '=', ref ?? toDetail(report.id ?? ''))
    .where('status', 'in', from)
    .returning('address')
    .executeTakeFirst();
  if (!changed) return;
  if (report.hasOptedOut) await optOut(tx, changed.address, 'gateway');
  announceToMembers(tx, 'Message');
}
