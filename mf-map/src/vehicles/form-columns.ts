/** Fields side by side, and on a phone one under another. */
export const columns = (count: number) => ({
  display: 'grid',
  gridTemplateColumns: { sm: `repeat(${count}, minmax(0, 1fr))` },
  gap: 2,
});
