import type { Channel } from '@kerbside/domain/notifications/message-states';
import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { JobRow } from '../jobs/tables';
import { readAddress } from './addresses';
import { isOptedOut } from './opt-outs/opt-outs';
import { queueMessages } from './outbox/queue-messages';

interface Link {
  channel: Channel;
  /** A mail's subject and its button's label, and the message's name in the log. */
  title: string;
  text: string;
  url: string;
  /** It is not sent after this. */
  expiresAt?: Date;
}

/** Queues a link for a job's recipient, under the job's brand. Answers the addresses that it will go to, if any. */
export async function sendLink(
  tx: TenantTransaction,
  { country }: Organisation,
  job: Pick<JobRow, 'id' | 'group_id' | 'notify_email' | 'phone_number'>,
  { channel, title, text, url, expiresAt }: Link,
): Promise<string[]> {
  const typed = (channel === 'email' ? job.notify_email : job.phone_number)?.split(';') ?? [];
  const addresses: string[] = [];
  for (const address of new Set(typed.map((one) => readAddress(channel, one, country))))
    if (address && !(await isOptedOut(tx, address))) addresses.push(address);

  const content =
    channel === 'email'
      ? { subject: title, body: text, extras: { group_id: job.group_id, action: { label: title, url } } }
      : { body: `${text} ${url}` };
  await queueMessages(
    tx,
    addresses.map((address) => ({
      ...content,
      channel,
      address,
      name: title,
      job_id: job.id,
      expires_at: expiresAt,
    })),
  );
  return addresses;
}
