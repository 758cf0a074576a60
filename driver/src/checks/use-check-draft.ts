import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import type { CheckStage } from '@kerbside/domain/vehicle-checks/checklist';
import { useEffect, useEffectEvent, useState } from 'react';
import { usePhone } from '../phone/phone-context';
import { type CheckDraft, checkDraftKey } from '../storage/phone-database';

type Change = (draft: CheckDraft) => Partial<CheckDraft>;

/** A check that is under way outlasts a change of day. One that was left longer ago says nothing of the van now. */
const UNDER_WAY_MILLISECONDS = 3_600_000;

/**
 * A check in the making, stored at each change. From its first answer it keeps the checklist as it then was, whatever
 * the office does. Undefined while it loads, and null if there is nothing to fill in.
 */
export function useCheckDraft({ date, checklists }: DriverDay, id: string, stage: CheckStage) {
  const { database } = usePhone();
  const [begun, setBegun] = useState<CheckDraft | null>();
  const isCurrent = useEffectEvent(
    (draft: CheckDraft) => draft.date === date || Date.now() - draft.changedAt < UNDER_WAY_MILLISECONDS,
  );

  useEffect(() => {
    database.get('drafts', checkDraftKey(id, stage)).then(
      (stored) => setBegun(stored && 'checklist' in stored && isCurrent(stored) ? stored : null),
      () => setBegun(null),
    );
  }, [database, id, stage]);

  useEffect(() => {
    // If the phone is full the draft lives on in memory, and submitting says so.
    if (begun) database.put('drafts', begun, checkDraftKey(id, stage)).catch(() => undefined);
  }, [database, begun, id, stage]);

  const checklist = checklists?.find((listed) => listed.id === id);
  const blank: CheckDraft | null = checklist
    ? { checklist, date, changedAt: 0, answers: [], photos: {} }
    : null;
  const edit = (change: Change) =>
    setBegun((before) => {
      const draft = before ?? blank;
      return draft && { ...draft, ...change(draft), changedAt: Date.now() };
    });
  return [begun === null ? blank : begun, edit] as const;
}
