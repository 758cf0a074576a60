import type { Dialect } from '../sheet';

/** Above a spreadsheet's width, and so enough to tell that a row is too wide. */
const MAX_CELLS = 20_000;
/** In a narrower table, a line of an address can have as many commas as a row. */
const MIN_TELLING_WIDTH = 5;
const DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}$/;
const TEXT_FORMULA = /="[^"\n]*"/y;

export interface SplitRecord {
  cells: string[];
  /** Where the next record starts. */
  end: number;
  /** Whether its quotes broke the rules in a way that can be made sense of, or in one that cannot. */
  quoting?: 'loose' | 'stray';
}

/**
 * Splits the record that starts at `start`, in a text whose lines end in \n. A library would stop at the first
 * stray quote, or take the rest of the file for one cell; here it costs its own line at most. `width` is the
 * table's, where it is known.
 */
export function splitRecord(text: string, start: number, dialect: Dialect, width = 0): SplitRecord {
  const end = text.indexOf('\n', start) + 1 || text.length + 1;
  const line = text.slice(start, end - 1);
  const { separator, quote } = dialect;
  if (!line.includes(quote)) return { cells: line.split(separator, MAX_CELLS), end };

  const strict = splitStrictly(text, start, dialect);
  if (strict && (strict.end === end || !swallowsRows(text.slice(start, strict.end - 1), separator, width))) {
    return strict;
  }
  if (line.includes(`\\${quote}`)) {
    const escaped = splitStrictly(line.replace(/\\(["'\\])/g, unescapeFor(quote)), 0, dialect);
    if (escaped) return { cells: escaped.cells, end, quoting: 'loose' };
  }
  const cells = splitLoosely(line, dialect);
  if (cells) return { cells, end, quoting: 'loose' };
  return { cells: line.replaceAll(quote, '').split(separator, MAX_CELLS), end, quoting: 'stray' };
}

const unescapeFor = (quote: string) => (_: string, character: string) =>
  character === quote ? quote + quote : character;

/** RFC 4180, but for spaces around a quoted cell and quotes inside an unquoted one. */
function splitStrictly(text: string, start: number, { separator, quote }: Dialect): SplitRecord | undefined {
  const cells: string[] = [];
  const isBoundary = (at: number) => at >= text.length || text[at] === separator || text[at] === '\n';
  function skipPadding(from: number): number {
    let at = from;
    while (text[at] !== separator && (text[at] === ' ' || text[at] === '\t')) at += 1;
    return at;
  }

  for (let at = start; cells.length < MAX_CELLS; at += 1) {
    const first = skipPadding(at);
    if (text[first] === quote) {
      let close = text.indexOf(quote, first + 1);
      while (close >= 0 && text[close + 1] === quote) close = text.indexOf(quote, close + 2);
      at = skipPadding(close + 1);
      if (close < 0 || !isBoundary(at)) return undefined;
      cells.push(text.slice(first + 1, close).replaceAll(quote + quote, quote));
    } else {
      TEXT_FORMULA.lastIndex = first;
      at = text[first] === '=' && TEXT_FORMULA.test(text) ? TEXT_FORMULA.lastIndex : first;
      while (!isBoundary(at)) at += 1;
      cells.push(text.slice(first, at));
    }
    if (text[at] !== separator) return { cells, end: at + 1 };
  }
  return undefined;
}

/** For exporters that do not double the quotes inside a cell: "The "Old" Mill, High St", or "Rose" Cottage. */
function splitLoosely(line: string, { separator, quote }: Dialect): string[] | undefined {
  const cells: string[] = [];
  let open: string | undefined;
  for (const piece of line.split(separator, MAX_CELLS)) {
    const cell = open === undefined ? piece.trimStart() : open + separator + piece;
    const isClosed = cell.trimEnd().length > 1 && piece.trimEnd().endsWith(quote);
    const isUnquoted =
      open === undefined && (!cell.startsWith(quote) || (!isClosed && cell.split(quote).length % 2 === 1));
    open = isUnquoted || isClosed ? undefined : cell;
    if (isUnquoted) cells.push(cell);
    else if (isClosed)
      cells.push(
        cell
          .trimEnd()
          .slice(1, -1)
          .replaceAll(quote + quote, quote),
      );
  }
  return open === undefined ? cells : undefined;
}

/** Two stray quotes can pair up, and make one cell of the rows between them. */
function swallowsRows(record: string, separator: string, width: number): boolean {
  const lines = record.split('\n').map((line) => line.split(separator));
  if (width >= MIN_TELLING_WIDTH && lines.every(({ length }) => length === width)) return true;
  const dateAt = lines[0]?.findIndex((cell) => DATE.test(cell)) ?? -1;
  return (
    width > 2 && lines.filter((cells) => cells.length >= width && DATE.test(cells[dateAt] ?? '')).length > 1
  );
}
