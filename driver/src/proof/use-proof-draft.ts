import type { ProofDeed } from '@kerbside/domain/driver/driver-actions';
import { useEffect, useState } from 'react';
import { usePhone } from '../phone/phone-context';
import type { ProofDraft } from '../storage/phone-database';

const BLANK: ProofDraft = { name: '', note: '', reason: '', strokes: [], photos: [] };

export type EditDraft = (change: (draft: ProofDraft) => Partial<ProofDraft>) => void;

/** Proof in the making, stored at each change: a phone short of memory closes the page to open the camera. */
export function useProofDraft(jobId: string, kind: ProofDeed['kind']): [ProofDraft | null, EditDraft] {
  const { database } = usePhone();
  const [draft, setDraft] = useState<ProofDraft | null>(null);

  useEffect(() => {
    database.get('drafts', [jobId, kind]).then(
      (stored) => setDraft(stored && 'strokes' in stored ? stored : BLANK),
      () => setDraft(BLANK),
    );
  }, [database, jobId, kind]);

  useEffect(() => {
    // If the phone is full the draft lives on in memory, and confirming says so.
    if (draft && draft !== BLANK) database.put('drafts', draft, [jobId, kind]).catch(() => undefined);
  }, [database, draft, jobId, kind]);

  return [draft, (change) => setDraft((current) => current && { ...current, ...change(current) })];
}
