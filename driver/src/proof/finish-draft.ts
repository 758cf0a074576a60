import type { DriverDeed, Place } from '@kerbside/domain/driver/driver-actions';
import type { DraftKey, ProofDraft, StoredImage } from '../storage/phone-database';
import { drawSignature } from './proof-images';

/** What a draft still needs, if anything. A photo stands in for a signature when nobody is there to sign. */
export function missingFrom(draft: ProofDraft, kind: DraftKey[1]): 'reason' | 'evidence' | null {
  if (kind === 'fail') return draft.reason ? null : 'reason';
  return draft.strokes.length + draft.photos.length > 0 ? null : 'evidence';
}

export async function finishDraft(
  draft: ProofDraft,
  [job_id, kind]: DraftKey,
  location: Place | null,
): Promise<{ deed: DriverDeed; images: StoredImage[] }> {
  const { photos, reason, strokes } = draft;
  const proof = { note: draft.note.trim() || null, photo_file_ids: photos.map(({ id }) => id), location };
  if (kind === 'fail') return { deed: { kind, job_id, payload: { ...proof, reason } }, images: photos };

  const signature = strokes.length > 0 ? await drawSignature(strokes) : null;
  const payload = { ...proof, name: draft.name.trim() || null, signature_file_id: signature?.id ?? null };
  return { deed: { kind, job_id, payload }, images: signature ? [signature, ...photos] : photos };
}
