import { useEffect, useLayoutEffect, useRef } from 'react';

export interface KeyHelp {
  /** As they are printed on the keyboard. Any of them does it. */
  keys: string[];
  label: string;
}

const sources = new Set<{ current: () => KeyHelp[] }>();

/** Puts keys in the list that `?` opens, for as long as the caller is on screen. */
export function useKeyHelp(describe: () => KeyHelp[]): void {
  const source = useRef(describe);
  useLayoutEffect(() => {
    source.current = describe;
  });
  useEffect(() => {
    sources.add(source);
    return () => void sources.delete(source);
  }, []);
}

/** The keys that work on the screen now. */
export function listKeyHelp(): KeyHelp[] {
  const all = [...sources].flatMap((source) => source.current());
  return [...new Map(all.map((help) => [help.label, help])).values()];
}
