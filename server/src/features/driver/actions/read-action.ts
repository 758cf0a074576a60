import { PAYMENT_METHODS } from '@kerbside/domain/cash/cash-fields';
import {
  type DriverAction,
  MAX_RATING,
  MAX_SERIAL_NUMBERS_PER_ITEM,
} from '@kerbside/domain/driver/driver-actions';
import { type Field, fieldLimit } from '@kerbside/domain/fields/field';
import { ITEM_FIELDS } from '@kerbside/domain/jobs/item-fields';
import { JOB_FIELDS, READ_ONLY_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { MAX_ITEMS_PER_JOB, MAX_PHOTOS_PER_PROOF } from '@kerbside/domain/jobs/job-limits';
import { PICK_UP_STEPS } from '@kerbside/domain/jobs/pick-up';
import { MAX_COMPARTMENT_LENGTH } from '@kerbside/domain/lockers/locker-fields';
import { CHECK_LIMITS, CHECK_STAGES } from '@kerbside/domain/vehicle-checks/checklist';
import { z } from 'zod';
import { dateSchema } from '../../../platform/http/date-schema';
import { idSchema } from '../../../platform/ids';

// The driver has left the door and can correct nothing, so what can be mended is mended instead of refused.

const textFor = (field: Field) => textUpTo(fieldLimit(field));

function textUpTo(limit: number) {
  // The database stores neither NUL nor half of a surrogate pair, which the trip through UTF-8 replaces.
  return z
    .string()
    .transform((text) => Buffer.from(text.replaceAll('\0', '').trim().slice(0, limit)).toString());
}

const orNull = <Value>(schema: z.ZodType<Value>) => schema.nullish().catch(null);

/** Keeps the entries that can be read, up to a limit. */
const listOf = <Entry>(entry: z.ZodType<Entry>, limit: number) =>
  z
    .array(orNull(entry))
    .transform((entries) => entries.filter((read): read is Entry => Boolean(read)).slice(0, limit))
    .optional()
    .catch(undefined);

const decimal = (pattern: RegExp) =>
  z.union([z.string(), z.number().transform(String)]).pipe(z.string().regex(pattern));
const quantity = decimal(/^\d{1,11}(\.\d{1,10})?$/);
const rating = orNull(z.int().min(1).max(MAX_RATING));
const reading = orNull(z.number());
const reason = textFor(READ_ONLY_JOB_FIELDS.reason);
const serialNumber = textFor(READ_ONLY_JOB_FIELDS.serial_number);

const place = z.object({
  lat: z.number().min(-90).max(90),
  lng: z.number().min(-180).max(180),
  accuracy: reading,
});

const proof = z.object({
  note: orNull(textFor(READ_ONLY_JOB_FIELDS.note)),
  photo_file_ids: listOf(idSchema, MAX_PHOTOS_PER_PROOF),
  location: orNull(place),
});

const item = z.object({
  id: idSchema,
  name: textFor(ITEM_FIELDS.description).nullable().catch(null),
  quantity: quantity.nullable().catch(null),
  reject_quantity: orNull(quantity),
  reject_reason: orNull(textFor(ITEM_FIELDS.reject_reason)),
  serial_numbers: listOf(serialNumber, MAX_SERIAL_NUMBERS_PER_ITEM),
});

const completion = proof.extend({
  name: orNull(textFor(READ_ONLY_JOB_FIELDS.received_by_sent_by)),
  signature_file_id: orNull(idSchema),
  payment: orNull(z.object({ amount: decimal(/^\d{1,11}(\.\d{1,4})?$/), method: z.enum(PAYMENT_METHODS) })),
  items: listOf(item, MAX_ITEMS_PER_JOB),
  serial_number: orNull(serialNumber),
  is_scanned: z.boolean().optional().catch(undefined),
  pin: orNull(z.string()),
  locker: orNull(
    z.object({
      booking_id: idSchema,
      compartment: orNull(textFor({ type: 'text', limit: MAX_COMPARTMENT_LENGTH })),
    }),
  ),
  temperature: orNull(decimal(/^-?\d{1,3}(\.\d{1,2})?$/)),
  hold_time: orNull(z.int().min(0).max(fieldLimit(READ_ONLY_JOB_FIELDS.hold_time))),
  goods_service_rating: rating,
  driver_rating: rating,
  customer_feedback: orNull(textFor(READ_ONLY_JOB_FIELDS.customer_feedback)),
});

const answerText = textUpTo(CHECK_LIMITS.textLength).catch('');
const checkAnswer = z.object({
  item_id: z.string(),
  value: z.union([z.number().transform(String), answerText]).catch(''),
  note: answerText,
  photo_file_ids: listOf(idSchema, CHECK_LIMITS.photosPerItem).transform((ids = []) => ids),
});

const vehicleCheck = z.object({
  checklist_id: idSchema,
  version_id: idSchema,
  stage: z.enum(CHECK_STAGES).catch('other'),
  date: dateSchema,
  answers: listOf(checkAnswer, CHECK_LIMITS.items).transform((answers = []) => answers),
});

const envelope = z.object({ id: idSchema, seq: z.number(), happened_at: z.iso.datetime({ offset: true }) });
const onJob = envelope.extend({ job_id: idSchema });
const onVan = envelope.extend({ job_id: z.null().catch(null) });

const actionSchema = z.discriminatedUnion('kind', [
  onVan.extend({ kind: z.literal('check_in'), payload: z.object({ code: z.string() }) }),
  onVan.extend({ kind: z.literal('vehicle_check'), payload: vehicleCheck }),
  onJob.extend({
    kind: z.literal('load'),
    payload: z.object({ parcel: z.int().min(1).max(JOB_FIELDS.number_of_shipping_labels.limit) }),
  }),
  onJob.extend({
    kind: z.literal('pick_up'),
    payload: z
      .object({ step: z.enum(PICK_UP_STEPS), reason: orNull(reason) })
      .refine((told) => told.step !== 'fail' || told.reason),
  }),
  onVan.extend({ kind: z.literal('hand_over'), payload: z.object({ hand_over_id: idSchema }) }),
  onJob.extend({ kind: z.literal('head_to'), payload: z.object({}).catch({}) }),
  onJob.extend({ kind: z.literal('arrive'), payload: z.object({ location: orNull(place) }).catch({}) }),
  onJob.extend({ kind: z.literal('complete'), payload: completion }),
  onJob.extend({
    kind: z.literal('fail'),
    payload: proof.extend({ reason: reason.pipe(z.string().min(1)) }),
  }),
  onJob.extend({ kind: z.literal('undo'), payload: z.object({ action_id: idSchema }) }),
  onVan.extend({ kind: z.literal('end_day'), payload: z.object({ date: dateSchema }) }),
  onVan.extend({
    kind: z.literal('position'),
    payload: place.extend({ heading: reading, speed: reading, battery: orNull(z.number().min(0).max(100)) }),
  }),
]) satisfies z.ZodType<DriverAction>;

const KINDS: string[] = actionSchema.options.map(({ shape }) => shape.kind.value);

const remainsSchema = z
  .object({
    id: z.string().nullable().catch(null),
    kind: z
      .string()
      .regex(/^\w{1,40}$/)
      .nullable()
      .catch(null),
    job_id: idSchema.nullable().catch(null),
  })
  .catch({ id: null, kind: null, job_id: null });

/** An entry of a batch, with its id exactly as the phone wrote it, and whatever else could be made out. */
export type Entry = z.infer<typeof remainsSchema> & { content: unknown } & (
    | { action: DriverAction }
    | { action: null; flag: 'unknown_kind' | 'malformed' }
  );

export function readAction(content: unknown): Entry {
  const remains = { ...remainsSchema.parse(content), content };
  const { data: action } = actionSchema.safeParse(content);
  if (action) return { ...remains, action };
  const isUnknown = remains.kind && !KINDS.includes(remains.kind);
  return { ...remains, action: null, flag: isUnknown ? 'unknown_kind' : 'malformed' };
}
