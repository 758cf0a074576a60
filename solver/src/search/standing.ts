import type { Model } from '../model/model';
import type { Layout } from '../routes/draft';

/** Routes, with the tasks that could be on them but are not. */
export interface Standing {
  layout: Layout;
  waiting: readonly number[];
  cost: number;
}

/** Negative when `a` leaves out less that matters than `b`: fewer tasks of the first tier where they differ. */
export function compareWaiting({ tier }: Model, a: readonly number[], b: readonly number[]): number {
  if (a.length === 0 || b.length === 0) return a.length - b.length;
  const surplus = new Map<number, number>();
  for (const task of a) surplus.set(tier[task]!, (surplus.get(tier[task]!) ?? 0) + 1);
  for (const task of b) surplus.set(tier[task]!, (surplus.get(tier[task]!) ?? 0) - 1);
  let firstTier = Infinity;
  for (const [each, count] of surplus) if (count !== 0 && each < firstTier) firstTier = each;
  return surplus.get(firstTier) ?? 0;
}

/** Running sums of costs carry rounding errors, which must not pass for progress. */
export const COST_TOLERANCE = 1e-4;

export function isBetter(model: Model, a: Standing, b: Standing): boolean {
  return (compareWaiting(model, a.waiting, b.waiting) || a.cost - b.cost + COST_TOLERANCE) < 0;
}
