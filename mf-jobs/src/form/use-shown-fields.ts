import { type FieldPath, fieldSettings } from '@kerbside/domain/job-settings/field-settings';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { useJobFields, useJobSettings } from '@kerbside/platform';
import { useState } from 'react';

interface Options<Path> {
  type: JobType;
  /** Whether a field holds something, which brings it out from under More fields. */
  hasValue(path: Path): boolean;
  /** Even a field that is switched off shows while it has a problem to mend. */
  hasProblem(path: Path): boolean;
}

/** Which of some fields the form shows: the everyday ones and those in use, or once opened all that are on. */
export function useShownFields<Path extends FieldPath>(
  paths: Path[],
  { type, hasValue, hasProblem }: Options<Path>,
) {
  const settings = useJobSettings();
  const { isShown } = useJobFields();
  const [isOpen, setOpen] = useState(false);
  // Once shown, a field stays: emptying it must not take it from under the cursor.
  const [used, setUsed] = useState<Path[]>([]);
  const [mended, setMended] = useState<Path[]>([]);

  const newlyUsed = paths.filter((path) => !used.includes(path) && hasValue(path));
  if (newlyUsed.length > 0) setUsed([...used, ...newlyUsed]);
  const newlyWrong = paths.filter((path) => !mended.includes(path) && hasProblem(path));
  if (newlyWrong.length > 0) setMended([...mended, ...newlyWrong]);

  const available = paths.filter((path) => isShown(path, type) || mended.includes(path));
  const inSight = available.filter(
    (path) =>
      used.includes(path) ||
      mended.includes(path) ||
      fieldSettings(settings, type, path).display === 'always',
  );
  return {
    shown: isOpen ? available : inSight,
    hasMore: inSight.length < available.length,
    isOpen,
    toggle: () => setOpen(!isOpen),
    reveal: (more: Path[]) => setUsed([...used, ...more]),
  };
}
