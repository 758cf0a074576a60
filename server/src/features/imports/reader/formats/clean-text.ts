const NEEDS_CLEANING = /[^ -~]|^[ '=]| $/;
// Joiners are left alone: emoji and Persian need them.
const INVISIBLE = /(?!\u200C|\u200D|[\t\n\u{E0020}-\u{E007F}])[\p{Cc}\p{Cf}]/gu;
const TEXT_FORMULA = /^="([^"]*)"$/;
const TEXT_MARK = /^'(?=[\d+=@-])/;

/** Removes what nobody meant to type, and the marks that exporters add to protect leading zeros. */
export function cleanText(text: string): string {
  if (!NEEDS_CLEANING.test(text)) return text;
  return text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(INVISIBLE, '')
    .replace(/[\u00A0\u2007\u202F]/g, ' ')
    .trim()
    .replace(TEXT_FORMULA, '$1')
    .replace(TEXT_MARK, '');
}
