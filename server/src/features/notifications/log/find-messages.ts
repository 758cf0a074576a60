import type { z } from 'zod';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { Message } from '../tables';
import type { messageSchema } from './schemas';

export const fromMessages = (tx: TenantTransaction) =>
  tx.db
    .selectFrom('messages')
    .leftJoin('jobs', (join) =>
      join
        .onRef('jobs.organisation_id', '=', 'messages.organisation_id')
        .onRef('jobs.id', '=', 'messages.job_id'),
    );

export const withJob = (query: ReturnType<typeof fromMessages>) =>
  query.selectAll('messages').select(['jobs.do_number', 'jobs.date']);

/** Once only, so that a second click sends nothing: it is the copy that can be sent again. */
export function canResend({ status, resent_at, body, extras }: Message): boolean {
  return status !== 'queued' && status !== 'sending' && !resent_at && body !== '' && !extras.is_masked;
}

export function viewMessage(
  row: Message & { do_number: string | null; date: string | null },
): z.input<typeof messageSchema> {
  const { job_id, do_number, date } = row;
  return {
    ...row,
    job: job_id && do_number && date ? { id: job_id, do_number, date } : null,
    created_at: row.created_at.toISOString(),
    send_at: row.status === 'queued' ? row.send_at.toISOString() : null,
    sent_at: row.sent_at?.toISOString() ?? null,
    resent_at: row.resent_at?.toISOString() ?? null,
    can_resend: canResend(row),
  };
}

export async function readMessage(tx: TenantTransaction, id: string) {
  return viewMessage(await withJob(fromMessages(tx)).where('messages.id', '=', id).executeTakeFirstOrThrow());
}
