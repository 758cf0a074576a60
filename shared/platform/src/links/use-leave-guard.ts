import { useState } from 'react';
import { type Location, useBeforeUnload, useBlocker } from 'react-router-dom';

/**
 * Keeps unsaved typing from being lost to Cancel, Esc, the Back button or a reload. While `isAsking`, show a
 * question that calls `discard` or `stay`. The router allows one of these on a page at a time.
 * `isLeaving` lets through the changes of address that lose nothing.
 */
export function useLeaveGuard(
  isUnsaved: boolean,
  onClose: () => void,
  isLeaving?: (from: Location, to: Location) => boolean,
) {
  const [isClosing, setClosing] = useState(false);
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => isUnsaved && (isLeaving?.(currentLocation, nextLocation) ?? true),
  );
  useBeforeUnload((event) => isUnsaved && event.preventDefault());

  return {
    isAsking: isClosing || blocker.state === 'blocked',
    /** For the form's own ways out. */
    leave: () => (isUnsaved ? setClosing(true) : onClose()),
    discard() {
      blocker.proceed?.();
      setClosing(false);
      onClose();
    },
    stay() {
      blocker.reset?.();
      setClosing(false);
    },
  };
}
