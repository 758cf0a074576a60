import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import {
  MAX_WEBHOOK_HEADERS,
  WEBHOOK_CONTENT_TYPES,
  WEBHOOK_TRIGGERS,
  WEBHOOK_VERSIONS,
} from '@kerbside/domain/webhooks/webhook-rules';
import { z } from 'zod';
import { idSchema } from '../../../platform/ids';
import { type MessageKey, message } from '../../../platform/messages';
import { optionalTextSchema } from '../../organisation/text-schemas';

const RESERVED_HEADER =
  /^(host|connection|keep-alive|upgrade|expect|te|trailer|transfer-encoding|content-(length|type|encoding)|webhook-.*|kerbside-.*)$/i;

const saying = (key: MessageKey) => ({ error: () => message(key) });

/** With neither, the organisation's. */
export const ownerQuerySchema = z
  .object({
    type: z.enum(JOB_TYPES).optional().describe('The webhook for this type of job'),
    user_id: idSchema.optional().describe("This user's webhook, which is sent only what they may see"),
  })
  .refine(({ type, user_id }) => !type || !user_id, { ...saying('webhooks.typeOrUser'), path: ['type'] });

export function isWebUrl(text: string): boolean {
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) return false;
  const { username, password } = new URL(text);
  return !username && !password;
}

const headerSchema = z.object({
  name: z
    .string()
    .trim()
    .max(100)
    .refine((name) => /^[\w!#$%&'*+.^`|~-]+$/.test(name), saying('webhooks.invalidHeaderName'))
    .refine((name) => !RESERVED_HEADER.test(name), saying('webhooks.reservedHeader')),
  value: z
    .string()
    .trim()
    .max(2000)
    .refine((value) => /^[ -~]*$/.test(value), saying('webhooks.invalidHeaderValue')),
});

export const settingsInputSchema = z
  .object({
    webhook_url: optionalTextSchema(2000)
      .refine((url) => !url || isWebUrl(url), saying('webhooks.invalidUrl'))
      .describe('Null or empty switches it off'),
    webhook_triggers: z.array(z.enum(WEBHOOK_TRIGGERS)).max(100).nullable(),
    webhook_version: z
      .preprocess((given) => (typeof given === 'number' ? String(given) : given), z.enum(WEBHOOK_VERSIONS))
      .nullable(),
    webhook_content_type: z.enum(WEBHOOK_CONTENT_TYPES).nullable(),
    webhook_username: optionalTextSchema(255).refine(
      (name) => !name?.includes(':'),
      saying('webhooks.colonInUsername'),
    ),
    webhook_password: z.string().max(255).nullable(),
    webhook_headers: z.array(headerSchema).max(MAX_WEBHOOK_HEADERS).nullable(),
  })
  .partial();
export type SettingsInput = z.infer<typeof settingsInputSchema>;

export const settingsSchema = z
  .object({
    webhook_url: z.string().nullable(),
    webhook_triggers: z.array(z.enum(WEBHOOK_TRIGGERS)),
    webhook_version: z.enum(WEBHOOK_VERSIONS),
    webhook_content_type: z.enum(WEBHOOK_CONTENT_TYPES),
    webhook_username: z.string().nullable(),
    has_password: z.boolean(),
    webhook_headers: z.array(z.object({ name: z.string(), value: z.string() })),
    webhook_secret: z
      .string()
      .nullable()
      .describe('Verifies the signatures. Null until the settings are first saved'),
    gone_at: z
      .string()
      .nullable()
      .describe('When the receiver answered 410, which stops it until it is saved again'),
  })
  .meta({ id: 'WebhookSettings' });
export type WebhookSettings = z.infer<typeof settingsSchema>;
