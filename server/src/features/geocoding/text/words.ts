const SPELT_OUT: Record<string, string> = {
  ß: 'ss',
  ø: 'o',
  æ: 'a',
  œ: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

export interface Word {
  /** Folded: all letters or all digits. */
  text: string;
  /** What stands between it and the word before. */
  gap: string;
  /** Which of the comma-separated parts it is in. */
  part: number;
}

/** The words from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** Text that was saved as UTF-8 and read as Latin-1, as spreadsheets often are. */
const repairEncoding = (text: string) =>
  text
    .replace(/[ÂÃ][\u0080-\u00bf]/g, (pair) => Buffer.from(pair, 'latin1').toString())
    .replaceAll('ÃŸ', 'ß');

/** Drops case and accents. "ü", "ue" and "u" all become "u", so every way to type an umlaut agrees. */
function fold(text: string, keepsE: boolean): string {
  return repairEncoding(text)
    .replace(/[ºª]/g, '°')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}·]/gu, '')
    .replace(/[ßøæœłđðþı]/g, (letter) => SPELT_OUT[letter] ?? letter)
    .replace(/([aou])e+/g, keepsE ? '$&' : '$1');
}

/** `keepsE` is for a text whose "oe" may be no umlaut but a typo, as in "Oerfeld" for "Oberfeld". */
export function toWords(text: string, keepsE = false): Word[] {
  // "Landst." is a street, though "Forst" is not; and before a number, so is the slip "Landsrt.".
  const folded = fold(text, keepsE)
    .replace(/(?<=\p{L}{3})st\./gu, 'str.')
    .replace(/(?<=\p{L}{2})(srt|tsr|sttr|strr|sr|(?<![st])tr)\.(?=\s*\d)/gu, 'str.');
  let part = 0;
  return [...folded.matchAll(/([^\p{L}\d]*)(\p{L}+|\d+)/gu)].map(([, gap = '', word = '']) => {
    if (/[,;\n|()]|\s[-–—/]\s/.test(gap)) part += 1;
    return { text: word, gap, part };
  });
}

export const toTexts = (text: string): string[] => toWords(text).map((word) => word.text);

export const isNumber = (text = ''): boolean => /^\d/.test(text);

/** People split and join words freely, so a key has no spaces. */
export const toKey = (texts: string[]): string => texts.join('');

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;
