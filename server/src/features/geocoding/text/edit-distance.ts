/** The edit distances between a target and a text that changes at its end. Two swapped letters are one edit. */
export class EditTable {
  private readonly width: number;
  private readonly cells: number[];

  constructor(private readonly target: string) {
    this.width = target.length + 1;
    this.cells = Array.from({ length: this.width }, (_, column) => column);
  }

  /** Fills the row for the text's first `depth` letters from those above it, and answers its least distance. */
  fill(text: string, depth: number): number {
    const { cells, target, width } = this;
    const [letter, before] = [text.charCodeAt(depth - 1), depth > 1 ? text.charCodeAt(depth - 2) : -1];
    let least = depth;
    cells[depth * width] = depth;
    for (let column = 1, cell = depth * width + 1; column < width; column++, cell++) {
      const wanted = target.charCodeAt(column - 1);
      let distance = Math.min(
        (cells[cell - width] ?? 0) + 1,
        (cells[cell - 1] ?? 0) + 1,
        (cells[cell - width - 1] ?? 0) + (letter === wanted ? 0 : 1),
      );
      if (column > 1 && before === wanted && letter === target.charCodeAt(column - 2))
        distance = Math.min(distance, (cells[cell - 2 * width - 2] ?? 0) + 1);
      cells[cell] = distance;
      least = Math.min(least, distance);
    }
    return least;
  }

  distanceAt(depth: number): number {
    return this.cells[(depth + 1) * this.width - 1] ?? 0;
  }
}

/** Infinite once it is sure to be over `limit`. */
export function editDistance(text: string, target: string, limit: number): number {
  if (Math.abs(text.length - target.length) > limit) return Number.POSITIVE_INFINITY;
  const table = new EditTable(target);
  for (let depth = 1; depth <= text.length; depth++)
    if (table.fill(text, depth) > limit) return Number.POSITIVE_INFINITY;
  return table.distanceAt(text.length);
}
