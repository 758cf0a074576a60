import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 250;

/** A text as it stood when typing last paused, for asking the server about. */
export function usePausedValue(text: string): string {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return paused;
}
