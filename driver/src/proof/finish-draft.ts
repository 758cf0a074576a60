import type { DriverDeed, Place } from '@kerbside/domain/driver/driver-actions';
import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import type { ProofParts } from '../outbox/append-to-outbox';
import type { DraftKey, ProofDraft } from '../storage/phone-database';
import { drawSignature } from './proof-images';
import { paymentOf, readAmount } from './read-payment';

/** What a draft still needs, if anything. A photo stands in for a signature when nobody is there to sign. */
export function missingFrom(draft: ProofDraft, kind: DraftKey[1]): 'reason' | 'amount' | 'evidence' | null {
  if (kind === 'fail') return draft.reason ? null : 'reason';
  if (draft.payment && readAmount(draft.payment.amount) === null) return 'amount';
  return draft.strokes.length + draft.photos.length > 0 ? null : 'evidence';
}

export async function finishDraft(
  draft: ProofDraft,
  kind: DraftKey[1],
  stop: DriverStop,
  location: Place | null,
): Promise<{ deed: DriverDeed; proof: ProofParts }> {
  const { id: job_id, do_number } = stop;
  const { photos, reason, strokes } = draft;
  const common = { note: draft.note.trim() || null, photo_file_ids: photos.map(({ id }) => id), location };
  if (kind === 'fail') {
    return { deed: { kind, job_id, payload: { ...common, reason } }, proof: { do_number, images: photos } };
  }

  const signature = strokes.length > 0 ? await drawSignature(strokes) : null;
  const taken = paymentOf(draft, stop);
  const payload = {
    ...common,
    name: draft.name.trim() || null,
    signature_file_id: signature?.id ?? null,
    ...(taken && { payment: { ...taken, amount: readAmount(taken.amount) ?? '0' } }),
  };
  const images = signature ? [signature, ...photos] : photos;
  return { deed: { kind, job_id, payload }, proof: { do_number, images } };
}
