import { MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES } from '@kerbside/domain/imports/import-limits';
import type { FindTarget } from '../headers';
import { type Message, message, UnreadableFile } from '../message';
import type { Sheet } from '../sheet';
import { checkUnpackedSize } from './check-unpacked-size';
import { decodeText } from './decode-text';
import { readDelimited } from './read-delimited';

const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';
const OTHER_FORMATS = { PDF: '25504446', PNG: '89504e47', JPEG: 'ffd8ff', GIF: '47494638', gzip: '1f8b' };

/** Opens a file by what it holds, whatever it is called. */
export async function readSheets(
  bytes: Buffer,
  findTarget: FindTarget,
): Promise<{ sheets: Sheet[]; warnings: Message[] }> {
  if (bytes.length > MAX_IMPORT_BYTES) throw new UnreadableFile('tooLarge', { limit: MAX_IMPORT_MEGABYTES });
  const signature = bytes.toString('hex', 0, 4);
  if (signature === ZIP || signature === OLD_OFFICE) {
    return { sheets: await openWorkbook(bytes, signature === ZIP), warnings: [] };
  }
  const [format] = Object.entries(OTHER_FORMATS).find(([, start]) => signature.startsWith(start)) ?? [];
  if (format) throw new UnreadableFile('otherFormat', { format });

  const { text, guessedEncoding } = decodeText(bytes);
  const warnings = guessedEncoding ? [message('warning.encoding', { encoding: guessedEncoding })] : [];
  const start = text.slice(0, 2000).trimStart();
  if ((start.match(/[^\P{Cc}\0\t\r\n]/gu)?.length ?? 0) > start.length / 25) {
    throw new UnreadableFile('notATable');
  }
  if (/^(\{\s*"|\[\s*\{)/.test(start)) throw new UnreadableFile('otherFormat', { format: 'JSON' });
  if (!/^<[?!a-z]/i.test(start)) return { sheets: [readDelimited(text, findTarget)], warnings };
  if (!/<table[\s>]/i.test(text)) throw new UnreadableFile('notATable');
  return { sheets: await openWorkbook(text.trimStart(), false), warnings };
}

async function openWorkbook(content: Buffer | string, isZip: boolean): Promise<Sheet[]> {
  // SheetJS takes longer to load than most text files take to read.
  const { readWorkbook } = await import('./read-workbook');
  try {
    if (isZip && typeof content !== 'string') checkUnpackedSize(content);
    return readWorkbook(content);
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile(/password|encrypt/i.test(String(error)) ? 'locked' : 'damaged');
  }
}
