import { cellText, filledTexts, type Row } from '../sheet';

const TOTAL =
  /^((grand |sub[ -]?|page )?totals?|sum|count|(zwischen|gesamt)?summe|gesamt|totaa?le?|sous-total|razem|итого|合计|合計)( (of |for )?[\p{L} ]{1,20})?:?( ?\(?\d[\d\p{L} .,]{0,20}\)?)?$/iu;
const FIGURE = /^[^\p{L}]*(\p{L}{1,8}\.?[^\p{L}]*)?$/u;
const DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}/;
const RULE = /^[-=:+_* ]{3,}$/;
const REMARK =
  /^(#\s|\/\/|©|\*+\s|-{2,}\s|[*=( ]*(end of |eof$|page \d|\d+ (rows?|records?|orders?|lines?|jobs?|deliveries)\b)|(report )?(generated|exported|printed|created|produced|run) ?(on|at|by|from|:|\d)|(source|notes?|copyright)\b ?[:(©\d])/i;

/** One that changes how its column is read. */
export const MEANINGFUL_UNIT = /^[([]?(kgs?|lbs?|g|oz|t|[dmy./-]{8,10})[)\]]?$/i;
const UNIT =
  /^[([]?(-+|[cm]?m[3³]?|min|pcs|ea|units?|[$€£]|eur|usd|gbp|chf|text|date|number|required|optional|mandatory|hh:mm)[)\]]?$/i;

export function isUnitsRow({ cells }: Row): boolean {
  return filledTexts(cells).every((text) => UNIT.test(text) || MEANINGFUL_UNIT.test(text));
}

/** A total, a ruled line or a report's footer. Anything less certain stays, to be read or refused. */
export function isAside({ cells }: Row, firstColumn: number): boolean {
  const at = cells.findIndex((cell) => cell !== '');
  const label = cellText(cells[at]);
  if (RULE.test(label)) return filledTexts(cells).every((text) => RULE.test(text));
  if (at <= firstColumn && REMARK.test(label))
    return (label.startsWith('# ') && !/^# ?\d/.test(label)) || filledTexts(cells).length === 1;
  if (!TOTAL.test(label)) return false;
  // The word, and then nothing but figures: a job for a customer called Total has a date or an address as well.
  const isFigure = (text: string) => /\d/.test(text) && FIGURE.test(text) && !DATE.test(text);
  const isPlain = at <= firstColumn || !label.replace(/^(grand|sub) /i, '').includes(' ');
  return isPlain && filledTexts(cells).slice(1).every(isFigure);
}
