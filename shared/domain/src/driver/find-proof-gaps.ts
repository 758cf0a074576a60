import type { CompletePayload, ProofDeed } from './driver-actions';
import { isAccepted, outcomeOfItems } from './item-outcome';
import type { PodSettings, PodStep } from './pod-settings';
import { PROOF_GAPS, type ProofGap } from './proof-warnings';

interface AtTheDoor {
  hasArrived: boolean;
  isRightPin(pin: string): boolean;
}

function hasSerialNumbers({ items = [], serial_number }: CompletePayload): boolean {
  if (items.length === 0) return Boolean(serial_number);
  return items.filter(isAccepted).every(({ serial_numbers = [] }) => serial_numbers.length > 0);
}

/** What a proof lacks under these settings, in the order of the form. Phone and server both judge by this. */
export function findProofGaps(settings: PodSettings, deed: ProofDeed, door: AtTheDoor): ProofGap[] {
  const photos = deed.payload.photo_file_ids?.length ?? 0;
  if (deed.kind === 'fail') return settings.failure_photo && photos === 0 ? ['too_few_photos'] : [];

  const { payload } = deed;
  const lacks = (step: PodStep, isGiven: unknown) => settings[step] === 'required' && !isGiven;
  const found: Record<ProofGap, boolean> = {
    no_arrival: lacks('arrival', door.hasArrived),
    no_scan: lacks('scan', payload.is_scanned),
    partial_not_allowed: !settings.partial && outcomeOfItems(payload.items) === 'completed_partial',
    no_serial_numbers: lacks('serial_numbers', hasSerialNumbers(payload)),
    no_pin: settings.pin && !payload.pin,
    wrong_pin: settings.pin && Boolean(payload.pin && !door.isRightPin(payload.pin)),
    no_signature: lacks('signature', payload.signature_file_id),
    no_name: lacks('name', payload.name),
    too_few_photos: photos < settings.min_photos,
    no_signature_or_photo: settings.signature_or_photo && !payload.signature_file_id && photos === 0,
    no_temperature: lacks('temperature', payload.temperature),
    no_hold_time: lacks('hold_time', typeof payload.hold_time === 'number'),
    no_rating: lacks('rating', payload.goods_service_rating && payload.driver_rating),
    no_feedback: lacks('feedback', payload.customer_feedback),
    no_note: lacks('note', payload.note),
  };
  return PROOF_GAPS.filter((gap) => found[gap]);
}
