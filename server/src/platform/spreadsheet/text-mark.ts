// A leading apostrophe says that a cell is text, to be taken as it stands. `unmark` undoes `mark` exactly.

const FORMULA = /^\s*[=+@＝＋－＠-]/;
/** Where semicolons separate, Excel breaks a comma file's cells at these places, and would run what follows. */
const INNER_FORMULA = /(?<=[;\n])(?='*(?:=|[+@-][^;\n]*[(|!]))/g;
const INNER_MARK = /(?<=[;\n])'(?='*(?:=|[+@-][^;\n]*[(|!]))/g;
const MARKABLE_START = /^'*\s*[\d#`\\=+@＝＋－＠-]/;
/** Digits that a spreadsheet would turn into another number. */
const FRAGILE_DIGITS = /^(?:0\d+|\d{12,}|\d+\.\d*0|\d+e\d+)$/i;
/** Text that an import would otherwise take for a spreadsheet's doing, and mend or refuse. */
const SEEMS_DAMAGED =
  /^="|^`\+?\d+$|^\\N$|^\d+\.0$|^\+?\d(?:[.,]\d+e\+?|e\+)\d+$|^\d{1,2}-[a-z]{3}$|^#(?:N\/?[A-Z]|NAME\?|\S+!|#+)$/i;

const hasInnerFormula = (text: string) => text.search(INNER_FORMULA) >= 0;
const mark = (text: string) => `'${text.replace(INNER_FORMULA, "'")}`;
const wouldBeMisread = (text: string) => SEEMS_DAMAGED.test(text) || unmark(text) !== undefined;

/** The text of a marked cell. Undefined for any other, such as 's-Hertogenbosch. */
export function unmark(cell: string): string | undefined {
  if (!cell.startsWith("'")) return undefined;
  const text = cell.slice(1);
  return MARKABLE_START.test(text) || hasInnerFormula(text) ? text.replace(INNER_MARK, '') : undefined;
}

/** A text file has no types, so whatever a spreadsheet would run or round is marked. */
export function markForCsv(text: string): string {
  const isAtRisk = FORMULA.test(text) || FRAGILE_DIGITS.test(text) || hasInnerFormula(text);
  return isAtRisk || wouldBeMisread(text) ? mark(text) : text;
}

/** A workbook's text cell never runs, so it is marked only for the sake of reading it back. */
export function markForWorkbook(text: string): string {
  return wouldBeMisread(text) ? mark(text) : text;
}
