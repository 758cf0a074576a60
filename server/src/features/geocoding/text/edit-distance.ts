/**
 * One more row of the edit-distance table between `target` and the start of `text`, given the rows so far.
 * Two swapped letters are one edit.
 */
export function nextRow(rows: number[][], text: string, target: string): number[] {
  const depth = rows.length;
  const above = rows[depth - 1] ?? [];
  const row = [depth];
  for (let column = 1; column <= target.length; column++) {
    const change = text[depth - 1] === target[column - 1] ? 0 : 1;
    const isSwap = text[depth - 1] === target[column - 2] && text[depth - 2] === target[column - 1];
    row.push(
      Math.min(
        (above[column] ?? 0) + 1,
        (row[column - 1] ?? 0) + 1,
        (above[column - 1] ?? 0) + change,
        isSwap ? (rows[depth - 2]?.[column - 2] ?? depth) + 1 : Number.POSITIVE_INFINITY,
      ),
    );
  }
  return row;
}

export const firstRow = (target: string): number[] =>
  Array.from({ length: target.length + 1 }, (_, index) => index);

/** Infinite when the lengths alone differ by more than `limit`. */
export function editDistance(text: string, target: string, limit: number): number {
  if (Math.abs(text.length - target.length) > limit) return Number.POSITIVE_INFINITY;
  const rows = [firstRow(target)];
  while (rows.length <= text.length) rows.push(nextRow(rows, text, target));
  return rows.at(-1)?.at(-1) ?? 0;
}
