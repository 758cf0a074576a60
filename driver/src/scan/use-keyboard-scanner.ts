import { useEffect, useEffectEvent } from 'react';

/** A scanner types a whole code in a burst; a key from before such a gap was something else. */
const GAP_MILLISECONDS = 1000;

/** Hears a scanner that acts as a keyboard with no field in focus, so that the phone's own keyboard stays away. */
export function useKeyboardScanner(onCode: (code: string) => void, isOn: boolean): void {
  const report = useEffectEvent(onCode);
  useEffect(() => {
    if (!isOn) return;
    let typed = '';
    let typedAt = 0;

    function listen(event: KeyboardEvent) {
      const { key, target, timeStamp, metaKey } = event;
      if (metaKey || (target instanceof Element && target.matches('textarea, input:not([type=radio])')))
        return;
      if (timeStamp - typedAt > GAP_MILLISECONDS) typed = '';
      typedAt = timeStamp;
      if (typed && (key === 'Enter' || key === 'Tab')) {
        // It must not also press the button that has the focus.
        event.preventDefault();
        report(typed.trim());
        typed = '';
      } else if (key.length === 1 && (typed || key !== ' ')) {
        if (key === ' ') event.preventDefault();
        typed += key;
      }
    }

    document.addEventListener('keydown', listen, true);
    return () => document.removeEventListener('keydown', listen, true);
  }, [isOn]);
}
