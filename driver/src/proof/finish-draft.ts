import type { CompletePayload, ItemPayload, Place, ProofDeed } from '@kerbside/domain/driver/driver-actions';
import type { DriverStop, StopItem } from '@kerbside/domain/driver/driver-day';
import { findProofGaps } from '@kerbside/domain/driver/find-proof-gaps';
import { isRejected, outcomeOfItems } from '@kerbside/domain/driver/item-outcome';
import type { PodSettings, PodStep } from '@kerbside/domain/driver/pod-settings';
import type { ProofGap } from '@kerbside/domain/driver/proof-warnings';
import { passesCheck } from '@kerbside/domain/driver/short-code';
import type { ProofParts } from '../outbox/append-to-outbox';
import { parcelNumbers } from '../parcels/find-parcel';
import { nameOfItem } from '../stop/describe-stop';
import type { ItemDraft, ProofDraft } from '../storage/phone-database';
import { drawSignature } from './proof-images';
import { readAmount, readMinutes, readQuantity, readTemperature } from './read-numbers';
import { paymentOf } from './read-payment';

export type DraftProblem =
  | ProofGap
  | 'reason'
  | 'amount'
  | 'quantity'
  | 'reject_reason'
  | 'all_rejected'
  | 'temperature'
  | 'hold_time';

interface Finishing {
  kind: ProofDeed['kind'];
  stop: DriverStop;
  settings: PodSettings;
  draft: ProofDraft;
}

/** What the driver entered, or until then the minutes since they arrived. */
export function holdTimeOf({ hold_time }: ProofDraft, { arrived_at }: DriverStop): string {
  const minutes = arrived_at ? Math.round((Date.now() - Date.parse(arrived_at)) / 60_000) : -1;
  return hold_time ?? (readMinutes(String(minutes)) || '');
}

export function isQuantityValid({ quantity }: StopItem, { rejected }: ItemDraft = {}): boolean {
  if (rejected === undefined) return true;
  const count = Number(readQuantity(rejected));
  return count > 0 && count <= Number(quantity ?? 1);
}

function toItem(item: StopItem, { rejected, reason, serial_numbers }: ItemDraft = {}): ItemPayload {
  const rejection = rejected !== undefined && {
    reject_quantity: readQuantity(rejected),
    reject_reason: reason?.trim(),
  };
  return { id: item.id, name: nameOfItem(item), quantity: item.quantity, serial_numbers, ...rejection };
}

function toCompletion({ stop, settings, draft }: Finishing): CompletePayload {
  const asked = <Value>(step: PodStep, value: Value) => (settings[step] !== 'off' && value) || undefined;
  const taken = paymentOf(draft, stop);
  const minutes = asked('hold_time', readMinutes(holdTimeOf(draft, stop)));
  return {
    name: asked('name', draft.name.trim()),
    ...(taken && { payment: { ...taken, amount: readAmount(taken.amount) ?? '0' } }),
    items: stop.items.map((item) => toItem(item, draft.items?.[item.id])),
    serial_number: asked('serial_numbers', draft.serial_number),
    is_scanned: parcelNumbers(stop).every((parcel) => draft.scanned_parcels?.includes(parcel)),
    pin: settings.pin ? draft.pin : undefined,
    locker: stop.locker && { booking_id: stop.locker.booking_id, compartment: draft.compartment },
    temperature: asked('temperature', readTemperature(draft.temperature ?? '')),
    hold_time: minutes === undefined ? undefined : Number(minutes),
    goods_service_rating: asked('rating', draft.goods_service_rating),
    driver_rating: asked('rating', draft.driver_rating),
    customer_feedback: asked('feedback', draft.customer_feedback?.trim()),
  };
}

function toDeed(finishing: Finishing, signatureId: string | null, location: Place | null): ProofDeed {
  const { kind, stop, draft } = finishing;
  const common = {
    note: draft.note.trim() || null,
    photo_file_ids: draft.photos.map(({ id }) => id),
    location,
  };
  if (kind === 'fail') return { kind, job_id: stop.id, payload: { ...common, reason: draft.reason } };
  const payload = { ...common, ...toCompletion(finishing), signature_file_id: signatureId };
  return { kind, job_id: stop.id, payload };
}

/** What was typed and cannot be read, or cannot be meant. */
function findMistake(
  { stop, settings, draft }: Finishing,
  { items = [] }: CompletePayload,
): DraftProblem | null {
  const isUnreadable = (step: PodStep, typed: string | undefined, read: (typed: string) => string | null) =>
    settings[step] !== 'off' && typed?.trim() && read(typed) === null;
  if (draft.payment && readAmount(draft.payment.amount) === null) return 'amount';
  if (!stop.items.every((item) => isQuantityValid(item, draft.items?.[item.id]))) return 'quantity';
  if (outcomeOfItems(items) === 'failed') return 'all_rejected';
  if (items.some((item) => isRejected(item) && !item.reject_reason)) return 'reject_reason';
  if (isUnreadable('temperature', draft.temperature, readTemperature)) return 'temperature';
  return isUnreadable('hold_time', draft.hold_time, readMinutes) ? 'hold_time' : null;
}

const isSigned = ({ kind, settings, draft }: Finishing) =>
  kind === 'complete' && settings.signature !== 'off' && draft.strokes.length > 0;

/** The first thing that stands between a draft and its confirmation. */
export function findProblem(finishing: Finishing): DraftProblem | null {
  const { stop, settings, draft } = finishing;
  const deed = toDeed(finishing, isSigned(finishing) ? 'yet to be drawn' : null, null);
  if (deed.kind === 'fail' && !draft.reason) return 'reason';
  const mistake = deed.kind === 'complete' ? findMistake(finishing, deed.payload) : null;
  const door = {
    hasArrived: stop.arrived_at !== null,
    isRightPin: (pin: string) => passesCheck(pin, stop.pin_check),
  };
  return mistake ?? findProofGaps(settings, deed, door)[0] ?? null;
}

export async function finishDraft(
  finishing: Finishing,
  location: Place | null,
): Promise<{ deed: ProofDeed; proof: ProofParts }> {
  const { stop, draft } = finishing;
  const signature = isSigned(finishing) ? await drawSignature(draft.strokes) : null;
  const images = signature ? [signature, ...draft.photos] : draft.photos;
  return {
    deed: toDeed(finishing, signature?.id ?? null, location),
    proof: { do_number: stop.do_number, images, draft },
  };
}
