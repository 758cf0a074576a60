const FIGURE = /^[+-]?(\d+\.?\d*|\.\d+)$/;

/** Blank is null. What is no number is infinite, so that the checks refuse it as beyond every limit. */
export function readFigure(text: string): number | null {
  if (!text.trim()) return null;
  return FIGURE.test(text.trim()) ? Number(text) : Number.POSITIVE_INFINITY;
}

/** For a figure that cannot be left out: the checks refuse NaN as blank. */
export const readNeededFigure = (text: string): number => readFigure(text) ?? Number.NaN;

export const typedFigure = (figure: number | null | undefined): string => String(figure ?? '');

let lastRow = 0;

/** Tells a row from the others while rows are added and removed. */
export const newRowKey = (): number => ++lastRow;
