import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';

export interface DecodedText {
  text: string;
  /** Set when the file does not say or show its encoding. */
  guessedEncoding?: string;
}

const SAMPLE_BYTES = 256 * 1024;
const LATIN_ENCODINGS = ['windows-1252', 'macintosh', 'windows-1250', 'cp850'];
const NOT_A_SCRIPT = /^(ASCII|UTF|ISO.2022|ISO-8859-[129]$|windows-125[0247])/;
/** A sign inside a word, or a capital inside a small-lettered one: "Wroc³aw", "MŸller". */
const GARBLED =
  /\p{L}[^\p{L}\p{ASCII}’´–\u00A0]\p{L}|\p{Ll}(?![A-Z])\p{Lu}|\p{L}(?![A-Z])\p{Lu}\p{Ll}|\uFFFD/gu;

export function decodeText(bytes: Buffer): DecodedText {
  const wide = wideEncoding(bytes);
  if (wide) return { text: iconv.decode(bytes, wide) };
  if (isUtf8(bytes)) return { text: iconv.decode(bytes, 'utf8') };

  // Files that were joined together can be UTF-8 in some lines only.
  const lines = bytes
    .toString('latin1')
    .split(/(?<=[\r\n])/)
    .map((line) => Buffer.from(line, 'latin1'));
  const legacyLines = lines.filter((line) => !isUtf8(line));
  const guessedEncoding = guessEncoding(Buffer.concat(legacyLines).subarray(0, SAMPLE_BYTES));
  const isLatin = LATIN_ENCODINGS.includes(guessedEncoding);
  const text = isLatin
    ? lines.map((line) => iconv.decode(line, isUtf8(line) ? 'utf8' : guessedEncoding)).join('')
    : iconv.decode(bytes, guessedEncoding);
  return { text, guessedEncoding };
}

function wideEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 8);
  if (/^(fffe0000|0000feff)/.test(start)) return 'utf32';
  if (/^(fffe|((?!00)..00){4})/.test(start)) return 'utf16le';
  return /^(feff|(00(?!00)..){4})/.test(start) ? 'utf16be' : undefined;
}

function guessEncoding(sample: Buffer): string {
  const text = sample.toString('latin1');
  const count = (pattern: RegExp) => text.match(pattern)?.join('').length ?? 0;

  // Accents stand among plain letters, while other scripts fill whole words.
  if (count(/[\x80-\xFF]{3,}/g) > count(/[\x80-\xFF]/g) / 2) {
    const words = Buffer.from(text.match(/[\x80-\xFF][\x40-\xFF]*/g)?.join(' ') ?? '', 'latin1');
    const script = analyse(words).find(({ name }) => !NOT_A_SCRIPT.test(name) && iconv.encodingExists(name));
    if (script) return script.name;
  }

  // Statistics need prose, and a few street names are none, so take the reading that looks least garbled.
  const faults = LATIN_ENCODINGS.map((name) => iconv.decode(sample, name).match(GARBLED)?.length ?? 0);
  return LATIN_ENCODINGS[faults.indexOf(Math.min(...faults))] ?? 'windows-1252';
}
