import { useMemo, useState } from 'react';
import { type Arrangement, arrangementOf, type Plans, signatureOf } from './arrangement';
import { adopt, startDraft } from './draft';
import { type History, record, redo, undo } from './history';

export type DraftState = ReturnType<typeof useDraft>;

const findNewer = (plans: Plans, than: Plans) =>
  plans.find(({ version }, index) => version > (than[index]?.version ?? 0));

/**
 * Unsaved edits over the server's plans. A newer version is shown at once, unless that would drop such edits, or a
 * form that was opened on the present one `isHeld` open: that would then save over a version that nobody has read.
 */
export function useDraft(latest: Plans, isHeld: boolean) {
  const [draft, setDraft] = useState(() => startDraft(latest));
  const { base, history, epoch } = draft;
  const saved = useMemo(() => signatureOf(arrangementOf(base)), [base]);
  const isUnsaved = useMemo(() => signatureOf(history.present), [history.present]) !== saved;
  const newer = findNewer(latest, base);
  if (newer && !isUnsaved && !isHeld) setDraft(adopt(draft, latest));

  const step = (change: (steps: History<Arrangement>) => History<Arrangement>) =>
    setDraft((now) => ({ ...now, history: change(now.history) }));
  return {
    base,
    epoch,
    arrangement: history.present,
    isUnsaved,
    /** Someone else's version, which the unsaved edits would overwrite. */
    rival: isUnsaved ? newer : undefined,
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    edit: (next: Arrangement) => step((steps) => record(steps, next)),
    undo: () => step(undo),
    redo: () => step(redo),
    discard: () => step((steps) => record(steps, arrangementOf(base))),
    // A quick run can end, and be heard of, before the reply that says that it has begun.
    adopt: (plans: Plans) => setDraft((now) => (findNewer(plans, now.base) ? adopt(now, plans) : now)),
  };
}
