import { unmark } from '../../../../platform/spreadsheet/text-mark';
import type { Cell } from '../sheet';

const NEEDS_CLEANING = /[^ -~¡-¬®-ÿ]|^[ '=`]| $/;
// Joiners are left alone: emoji and Persian need them.
const INVISIBLE = /(?!\u200C|\u200D|[\t\n\u{E0020}-\u{E007F}])[\p{Cc}\p{Cf}]/gu;
const COLOUR_CODE = /\p{Cc}\[[\d;]{1,12}m/gu;
/** What exporters put around digits to protect their zeros: ="007", '007' and `007. */
const PROTECTED = /^="([^"]*)"$|^'(\+?\d+)'$|^`(\+?\d+)$/;

/** Removes what nobody meant to type, and the marks that say that a cell is text. */
export function cleanText(source: string): Cell {
  if (!NEEDS_CLEANING.test(source)) return source;
  const text = source
    .normalize('NFC')
    .replace(/\r\n?|\v/g, '\n')
    .replace(COLOUR_CODE, '')
    .replace(INVISIBLE, '')
    .replace(/[\u00A0\u2007\u202F]/g, ' ')
    .trim();
  if (PROTECTED.test(text)) return text.replace(PROTECTED, '$1$2$3').trim();
  const literal = unmark(text);
  return literal === undefined ? text : { kind: 'literal', text: literal };
}
