import { useEffect, useEffectEvent } from 'react';

export interface KeyHelp {
  /** As they are printed on the keyboard. Any of them does it. */
  keys: string[];
  label: string;
}

const sources = new Set<() => KeyHelp[]>();

/** Puts keys in the list that `?` opens, for as long as the caller is on screen. */
export function useKeyHelp(describe: () => KeyHelp[]): void {
  const read = useEffectEvent(describe);
  useEffect(() => {
    const source = () => read();
    sources.add(source);
    return () => void sources.delete(source);
  }, []);
}

/** The keys that work on the screen now. */
export function listKeyHelp(): KeyHelp[] {
  const all = [...sources].flatMap((source) => source());
  return [...new Map(all.map((help) => [help.label, help])).values()];
}
