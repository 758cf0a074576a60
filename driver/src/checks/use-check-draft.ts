import type { CheckStage } from '@kerbside/domain/vehicle-checks/checklist';
import type { DriverChecklist } from '@kerbside/domain/vehicle-checks/driver-checklist';
import { useEffect, useState } from 'react';
import { usePhone } from '../phone/phone-context';
import { type CheckDraft, checkDraftKey } from '../storage/phone-database';

type Change = (draft: CheckDraft) => Partial<CheckDraft>;

/**
 * A check in the making, stored at each change. From its first answer it keeps the checklist as it then was, whatever
 * the office does. Undefined while it loads, and null if there is nothing to fill in.
 */
export function useCheckDraft(id: string, stage: CheckStage, current: DriverChecklist | undefined) {
  const { database } = usePhone();
  const [begun, setBegun] = useState<CheckDraft | null>();

  useEffect(() => {
    database.get('drafts', checkDraftKey(id, stage)).then(
      (stored) => setBegun(stored && 'checklist' in stored ? stored : null),
      () => setBegun(null),
    );
  }, [database, id, stage]);

  useEffect(() => {
    // If the phone is full the draft lives on in memory, and submitting says so.
    if (begun) database.put('drafts', begun, checkDraftKey(id, stage)).catch(() => undefined);
  }, [database, begun, id, stage]);

  const blank: CheckDraft | null = current ? { checklist: current, answers: [], photos: {} } : null;
  const edit = (change: Change) =>
    setBegun((before) => {
      const draft = before ?? blank;
      return draft && { ...draft, ...change(draft) };
    });
  return [begun === null ? blank : begun, edit] as const;
}
