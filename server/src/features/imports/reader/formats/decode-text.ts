import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { type Message, message } from '../message';

export interface EncodingSettings {
  /** Overrules whatever the file shows. */
  encoding?: string;
  /** Stands in for a guess, where the file is not Unicode. */
  usualEncoding?: string;
}

interface DecodedText {
  text: string;
  encoding: string;
  note?: Message;
}

const SAMPLE_BYTES = 256 * 1024;
const LATIN_ENCODINGS = ['windows-1252', 'macintosh', 'windows-1250', 'cp850'];
const NOT_A_SCRIPT = /^(ASCII|UTF|ISO.2022|ISO-8859-[129]$|windows-125[0247])/;
/** A sign inside a word, or a capital inside a small-lettered one: "Wroc³aw", "£ódŸ", "MŸller". */
const GARBLED =
  /\p{L}[^\p{L}\p{ASCII}’´–\u00A0]\p{L}|\p{Ll}(?![A-Z])\p{Lu}|\p{L}(?![A-Z])\p{Lu}\p{Ll}|[£¥¯π]\p{L}|\uFFFD/gu;
/** Whole syllables with some vowel or tone mark, as no other script's bytes are for long. chardet knows no Thai. */
const THAI_WORDS = /^(?=.{12})(?=.*\p{Mn})(?:[เ-ไ]?[ก-ฮ]\p{Mn}{0,2}[ะาำ]{0,2}|[ฯๆ]? )+$/u;
/** Byte-order marks pile up as a file passes through programs, some of which misread them. */
const MARKS = /^(?:\uFEFF|ï»¿)+/;

export async function decodeText(bytes: Buffer, settings: EncodingSettings): Promise<DecodedText> {
  const decoded = await decode(bytes, settings);
  const text = decoded.text.replace(MARKS, '');
  const note = decoded.note ?? (text.includes('\uFFFD') ? message('warning.lostLetters') : undefined);
  return { ...decoded, text, note };
}

async function decode(bytes: Buffer, settings: EncodingSettings): Promise<DecodedText> {
  const stated = settings.encoding ?? wideEncoding(bytes);
  if (stated) return { text: iconv.decode(bytes, stated), encoding: stated };
  if (isUtf8(bytes)) return mendTwiceEncoded(bytes.toString());

  const raw = bytes.toString('latin1');
  const sample = bytes.subarray(Math.max(0, raw.search(/[\x80-\xFF]/) - 100)).subarray(0, SAMPLE_BYTES);
  const legacyLines = sample
    .toString('latin1')
    .split(/[\r\n]+/)
    .filter((line) => !isUtf8(Buffer.from(line, 'latin1')));
  const encoding = settings.usualEncoding ?? (await guessEncoding(legacyLines.join('\n')));
  const note = message('warning.encoding', { encoding });
  if (!LATIN_ENCODINGS.includes(encoding)) return { text: iconv.decode(bytes, encoding), encoding, note };

  // Files that were joined together can be UTF-8 in some lines only.
  const text = raw.replace(/[^\r\n]+/g, (line) => {
    if (!/[\x80-\xFF]/.test(line)) return line;
    const content = Buffer.from(line, 'latin1');
    return isUtf8(content) ? content.toString() : iconv.decode(content, encoding);
  });
  return { text, encoding, note };
}

/** A spreadsheet that opens UTF-8 as Windows-1252 saves "Köln" as "KÃ¶ln", in every word with an accent. */
function mendTwiceEncoded(text: string): DecodedText {
  const plain = { text, encoding: 'utf-8' };
  if (!/[ÃÅÄÐ][\u0080-¿\u0152-\u2122]|â€/.test(text)) return plain;
  const body = text.replace(/^\uFEFF/, '');
  const original = iconv.encode(body, 'windows-1252');
  if (!isUtf8(original) || iconv.decode(original, 'windows-1252') !== body) return plain;
  return { ...plain, text: original.toString(), note: message('warning.mendedLetters') };
}

function wideEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 8);
  if (/^(fffe0000|0000feff)/.test(start)) return 'utf-32';
  if (/^(fffe|((?!00)..00){4})/.test(start)) return 'utf-16le';
  return /^(feff|(00(?!00)..){4})/.test(start) ? 'utf-16be' : undefined;
}

/** `text` has a character for each byte. */
async function guessEncoding(text: string): Promise<string> {
  const count = (pattern: RegExp) => text.match(pattern)?.join('').length ?? 0;

  // Accents stand among plain letters, while other scripts fill whole words.
  if (count(/[\x80-\xFF]{3,}/g) > count(/[\x80-\xFF]/g) / 2) {
    const runs = text.match(/[\x80-\xFF]+/g)?.slice(0, 20) ?? [];
    const asThai = iconv.decode(Buffer.from(`${runs.join(' ')} `, 'latin1'), 'windows-874');
    if (THAI_WORDS.test(asThai)) return 'windows-874';
    const { analyse } = await import('chardet');
    const words = Buffer.from(text.match(/[\x80-\xFF][\x40-\xFF]*/g)?.join(' ') ?? '', 'latin1');
    const script = analyse(words).find(({ name }) => !NOT_A_SCRIPT.test(name) && iconv.encodingExists(name));
    if (script) return script.name.toLowerCase();
  }

  // Statistics need prose, and a few street names are none, so take the reading that looks least garbled.
  const sample = Buffer.from(text, 'latin1');
  const faults = LATIN_ENCODINGS.map((name) => iconv.decode(sample, name).match(GARBLED)?.length ?? 0);
  return LATIN_ENCODINGS[faults.indexOf(Math.min(...faults))] ?? 'windows-1252';
}
