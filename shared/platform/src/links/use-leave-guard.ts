import { useState } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router-dom';

/**
 * Keeps unsaved typing from being lost to Cancel, Esc, the Back button or a reload. While `isAsking`, show a
 * question that calls `discard` or `stay`. The router allows one of these on a page at a time.
 */
export function useLeaveGuard(isUnsaved: boolean, onClose: () => void) {
  const [isClosing, setClosing] = useState(false);
  const blocker = useBlocker(isUnsaved);
  useBeforeUnload((event) => isUnsaved && event.preventDefault());

  return {
    isAsking: isClosing || blocker.state === 'blocked',
    /** For the form's own ways out. */
    leave: () => (isUnsaved ? setClosing(true) : onClose()),
    discard() {
      blocker.proceed?.();
      onClose();
    },
    stay() {
      blocker.reset?.();
      setClosing(false);
    },
  };
}
