import { createContext, useContext } from 'react';
import type { Bench } from './use-bench-state';

export const BenchContext = createContext<Bench | null>(null);

/** The plan, the selection and the actions that the map, the list and the timeline share. */
export function useBench(): Bench {
  const bench = useContext(BenchContext);
  if (!bench) throw new Error('useBench needs a Workbench above it');
  return bench;
}
