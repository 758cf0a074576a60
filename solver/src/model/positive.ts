/** `Math.max(value, 0)` for a finite value, without the branch that the processor would often guess wrong. */
export function positive(value: number): number {
  return (value + Math.abs(value)) * 0.5;
}
