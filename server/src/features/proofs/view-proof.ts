import { PAYMENT_METHODS } from '@kerbside/domain/cash/cash-fields';
import { PROOF_WARNINGS } from '@kerbside/domain/driver/proof-warnings';
import { KEPT_PROOF_FLAGS } from '@kerbside/domain/jobs/job-history';
import { OUTCOMES } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';
import { fileUrl } from '../files/signed-links';
import { canSeeField } from '../jobs/job-access';
import type { ProofWithFiles } from '../jobs/views/job-parts';
import type { Viewer } from '../jobs/views/list-jobs';

const text = z.string().nullable();
const number = z.number().nullable();

const fileSchema = z
  .object({ id: z.string(), url: text.describe('Null until the phone has sent the file') })
  .meta({ id: 'ProofFile' });

const itemSchema = z
  .object({
    id: z.string(),
    name: text,
    actual_quantity: number,
    reject_quantity: number,
    reject_reason: text,
    serial_numbers: z.array(z.string()),
  })
  .meta({ id: 'ProofItem' });

export const proofSchema = z
  .object({
    id: z.string(),
    outcome: z.enum(OUTCOMES),
    flag: z.enum(KEPT_PROOF_FLAGS).nullable().describe('Why it is kept without deciding the outcome'),
    warnings: z.array(z.enum(PROOF_WARNINGS)).describe('Where it departs from the POD settings'),
    reason: text,
    note: text,
    received_by: text,
    recorded_by: text,
    lat: number,
    lng: number,
    accuracy_meters: number,
    is_last_known_place: z.boolean().describe("The phone had no position, so this is the van's last one"),
    distance_meters: number.describe("From the job's address as it was then"),
    happened_at: z.string(),
    signature: fileSchema.nullable(),
    photos: z.array(fileSchema),
    items: z.array(itemSchema),
    payment: z.object({ amount: z.number(), method: z.enum(PAYMENT_METHODS) }).nullable(),
    is_pin_confirmed: z.boolean(),
    serial_number: text,
    temperature: number.describe('Degrees Celsius'),
    hold_time: number.describe('Minutes'),
    goods_service_rating: number,
    driver_rating: number,
    customer_feedback: text,
  })
  .meta({ id: 'Proof' });

const toNumber = (decimal: string | null) => (decimal === null ? null : Number(decimal));

/** A proof shows what the job's matching fields would show to this caller. */
export function viewProof(proof: ProofWithFiles, { caller, services }: Viewer): z.infer<typeof proofSchema> {
  const as = <Value>(jobField: string, value: Value) => (canSeeField(caller, jobField) ? value : null);
  const filesOf = (kind: string) =>
    proof.files
      .filter((file) => file.kind === kind)
      .map(({ file_id: id, has_arrived }) => ({
        id,
        url: has_arrived ? fileUrl(services, caller.organisation.id, id) : null,
      }));
  const { payment_amount: amount, payment_method: method } = proof;
  return {
    id: proof.id,
    outcome: proof.outcome,
    flag: proof.flag,
    warnings: as('pod_flags', proof.warnings) ?? [],
    reason: as('reason', proof.reason),
    note: as('note', proof.note),
    received_by: as('received_by_sent_by', proof.received_by),
    recorded_by: as('assign_to', proof.actor_name),
    lat: as('pod_lat', proof.lat),
    lng: as('pod_lng', proof.lng),
    accuracy_meters: as('pod_lat', proof.accuracy_meters),
    is_last_known_place: proof.is_last_known_place,
    distance_meters: as('pod_distance', proof.distance_meters),
    happened_at: proof.happened_at.toISOString(),
    signature: as('signature_file_url', filesOf('signature')[0] ?? null),
    photos: filesOf('photo').filter((_, index) => canSeeField(caller, `photo_${index + 1}_file_url`)),
    items: proof.items.map((item) => ({
      id: item.id,
      name: as('items.description', as('items.sku', item.name)),
      actual_quantity: as('items.actual_quantity', toNumber(item.actual_quantity)),
      reject_quantity: as('items.reject_quantity', toNumber(item.reject_quantity)),
      reject_reason: as('items.reject_reason', item.reject_reason),
      serial_numbers: as('items.serial_numbers', item.serial_numbers) ?? [],
    })),
    payment: amount && method ? as('payment_collected', { amount: Number(amount), method }) : null,
    is_pin_confirmed: proof.is_pin_confirmed,
    serial_number: as('serial_number', proof.serial_number),
    temperature: as('temperature', toNumber(proof.temperature)),
    hold_time: as('hold_time', proof.hold_time),
    goods_service_rating: as('goods_service_rating', proof.goods_service_rating),
    driver_rating: as('driver_rating', proof.driver_rating),
    customer_feedback: as('customer_feedback', proof.customer_feedback),
  };
}
