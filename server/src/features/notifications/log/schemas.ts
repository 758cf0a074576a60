import { CHANNELS, MESSAGE_REASONS, MESSAGE_STATUSES } from '@kerbside/domain/notifications/message-states';
import { SMS_PROVIDER_NAMES } from '@kerbside/domain/notifications/sms-providers';
import { z } from 'zod';

const instant = z.iso.datetime();

export const messageSchema = z
  .object({
    id: z.string(),
    channel: z.enum(CHANNELS),
    address: z.string(),
    name: z.string(),
    subject: z.string().nullable(),
    body: z.string(),
    job: z.object({ id: z.string(), do_number: z.string(), date: z.string() }).nullable(),
    status: z.enum(MESSAGE_STATUSES),
    reason: z.enum(MESSAGE_REASONS).nullable(),
    detail: z.string().nullable().describe("The gateway's or the mail server's own words"),
    tries: z.number(),
    provider: z.enum(SMS_PROVIDER_NAMES).nullable(),
    provider_id: z.string().nullable(),
    created_at: instant,
    send_at: instant.nullable().describe('The earliest next try, while it is waiting'),
    sent_at: instant.nullable(),
    resent_at: instant.nullable(),
    can_resend: z.boolean(),
  })
  .meta({ id: 'Message' });
