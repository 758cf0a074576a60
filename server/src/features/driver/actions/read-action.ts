import { PAYMENT_METHODS } from '@kerbside/domain/cash/cash-fields';
import type { DriverAction } from '@kerbside/domain/driver/driver-actions';
import { fieldLimit } from '@kerbside/domain/fields/field';
import { READ_ONLY_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { MAX_PHOTOS_PER_PROOF } from '@kerbside/domain/jobs/job-limits';
import { z } from 'zod';
import { idSchema } from '../../../platform/ids';

// The driver has left the door and can correct nothing, so what can be mended is mended instead of refused.

function textFor(field: 'received_by_sent_by' | 'note' | 'reason') {
  const limit = fieldLimit(READ_ONLY_JOB_FIELDS[field]);
  // The database stores neither NUL nor half of a surrogate pair, which the trip through UTF-8 replaces.
  return z
    .string()
    .transform((text) => Buffer.from(text.replaceAll('\0', '').trim().slice(0, limit)).toString());
}

const reading = z.number().nullish().catch(null);
const place = z.object({
  lat: z.number().min(-90).max(90),
  lng: z.number().min(-180).max(180),
  accuracy: reading,
});

const proof = z.object({
  note: textFor('note').nullish(),
  photo_file_ids: z
    .array(idSchema)
    .transform((ids) => ids.slice(0, MAX_PHOTOS_PER_PROOF))
    .optional(),
  location: place.nullish().catch(null),
});

const payment = z.object({
  amount: z.coerce.string().regex(/^\d{1,11}(\.\d{1,4})?$/),
  method: z.enum(PAYMENT_METHODS),
});

const envelope = z.object({ id: idSchema, seq: z.number(), happened_at: z.iso.datetime({ offset: true }) });

const actionSchema = z.discriminatedUnion('kind', [
  envelope.extend({ kind: z.literal('head_to'), job_id: idSchema, payload: z.object({}).catch({}) }),
  envelope.extend({
    kind: z.literal('complete'),
    job_id: idSchema,
    payload: proof.extend({
      name: textFor('received_by_sent_by').nullish(),
      signature_file_id: idSchema.nullish(),
      payment: payment.nullish().catch(null),
    }),
  }),
  envelope.extend({
    kind: z.literal('fail'),
    job_id: idSchema,
    payload: proof.extend({ reason: textFor('reason').pipe(z.string().min(1)) }),
  }),
  envelope.extend({
    kind: z.literal('position'),
    job_id: z.null().catch(null),
    payload: place.extend({
      heading: reading,
      speed: reading,
      battery: z.number().min(0).max(100).nullish().catch(null),
    }),
  }),
]) satisfies z.ZodType<DriverAction>;

const KINDS: string[] = actionSchema.options.map(({ shape }) => shape.kind.value);

const remainsSchema = z
  .object({ id: z.string().nullable().catch(null), kind: z.string().nullable().catch(null) })
  .catch({ id: null, kind: null });

/** An entry of a batch, with its id exactly as the phone wrote it. */
export type Entry = { id: string | null; content: unknown } & (
  | { action: DriverAction }
  | { action: null; flag: 'unknown_kind' | 'malformed' }
);

export function readAction(content: unknown): Entry {
  const { id, kind } = remainsSchema.parse(content);
  const { data: action } = actionSchema.safeParse(content);
  if (action) return { id, content, action };
  return { id, content, action: null, flag: kind && !KINDS.includes(kind) ? 'unknown_kind' : 'malformed' };
}
