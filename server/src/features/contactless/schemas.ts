import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import {
  type ContactlessSettings,
  DEFAULT_CONTACTLESS_SETTINGS,
  type DriverContactless,
  MAX_SIGNATURE_POINTS,
  MAX_SIGNER_NAME_LENGTH,
  MAX_STATEMENT_LENGTH,
  SIGNATURE_FRAME,
} from '@kerbside/domain/tracking/contactless';
import { z } from 'zod';
import { message } from '../../platform/messages';
import { defineSettings } from '../../platform/settings/settings';
import { lineSchema, textSchema } from '../organisation/text-schemas';

export const channelSchema = z.enum(['email', 'sms']);

export const contactlessSettings = defineSettings<ContactlessSettings>({
  name: 'contactless_signature',
  schema: z.object({
    deliveries: z.boolean(),
    collections: z.boolean(),
    by_email: z.boolean(),
    by_sms: z.boolean(),
    show_items: z.boolean(),
    statement: textSchema(MAX_STATEMENT_LENGTH),
  }),
  defaults: DEFAULT_CONTACTLESS_SETTINGS,
});

const pointSchema = z.object({
  x: z.number().min(0).max(SIGNATURE_FRAME.width),
  y: z.number().min(0).max(SIGNATURE_FRAME.height),
  time: z.number().int().min(0),
});

export const signatureSchema = z.object({
  name: lineSchema(MAX_SIGNER_NAME_LENGTH),
  strokes: z
    .array(z.array(pointSchema).min(1))
    .min(1)
    .refine((strokes) => strokes.flat().length <= MAX_SIGNATURE_POINTS, {
      error: () => message('contactless.tooManyPoints', { limit: MAX_SIGNATURE_POINTS }),
    }),
});

export const driverContactlessSchema = z.object({
  types: z.array(z.enum(JOB_TYPES)),
  channels: z.array(channelSchema),
  requests: z.array(
    z.object({
      id: z.string(),
      job_id: z.string(),
      url: z.string().nullable(),
      expires_at: z.string(),
      signature: z.object({ name: z.string(), strokes: z.array(z.array(pointSchema)) }).nullable(),
    }),
  ),
}) satisfies z.ZodType<DriverContactless>;
