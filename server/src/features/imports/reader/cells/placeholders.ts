import type { FieldType } from '@kerbside/domain/fields/field';
import type { Column } from '../columns/match-columns';
import type { Row } from '../sheet';

/** What databases and scripts write for no value. */
const NULL = /^(NULL|null|\(null\)|nan|NaN|NaT|None|undefined)$/;
/** What people do. The currency sign is a spreadsheet's accounting format. */
const NOTHING = /^(n\/a|n\.?a\.?|none|nil|\p{Sc}? ?[-–—]{1,3})$/iu;
const LONGEST = 'undefined'.length;
/** In these, such a word may be meant: a customer called Null, the zone NA. */
const FREE_TEXT: FieldType[] = ['text', 'long_text', 'identifier', 'list', 'time_window'];

/** Tells the texts that stand for a blank in this file. */
export function placeholderSpotter(
  columns: Column[],
  rows: Row[],
): (text: string, column: Column) => boolean {
  // A NULL where no text can be meant shows that the exporter writes it for every blank.
  const markers = new Set<string>();
  for (const { cellOf } of columns.filter(({ field }) => !FREE_TEXT.includes(field.type))) {
    for (const row of rows) {
      const cell = cellOf(row);
      if (typeof cell === 'string' && cell.length <= LONGEST && NULL.test(cell)) markers.add(cell);
    }
  }
  // It can also be a sum that went wrong, and the amount would then be lost unseen.
  markers.delete('NaN');

  return (text, { name, field }) => {
    if (text.length > LONGEST) return false;
    if (text === '\\N' || markers.has(text)) return true;
    if (name === 'address') return NULL.test(text) || NOTHING.test(text);
    return !field.required && !FREE_TEXT.includes(field.type) && NOTHING.test(text);
  };
}
