import { inflateRawSync } from 'node:zlib';
import { MAX_IMPORT_ROWS, MAX_UNPACKED_MEGABYTES } from '@kerbside/domain/imports/import-limits';
import { HEADER_SEARCH_ROWS } from '../headers';
import { UnreadableFile } from '../message';

const END_OF_DIRECTORY = Buffer.from('PK\x05\x06', 'latin1');
const DEFLATED = 8;
const WORKBOOK_PART = /^\/?(xl[/\\]|content\.xml$|Index[/.])/i;
/** What closes a cell's value and what closes its row, in XLSX and in ODS. */
const ROW_MARKS = [
  ['</v>', '</row>'],
  ['</is>', '</row>'],
  ['</text:p>', '</table:table-row>'],
] as const;

/**
 * Refuses a zip archive that is too large or is no workbook, at a small part of the cost of opening it. Each entry is
 * unpacked under a cap and thrown away, as the sizes that an archive declares can be false.
 */
export function checkArchive(zip: Buffer): void {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new UnreadableFile('damaged');
  let allowance = MAX_UNPACKED_MEGABYTES * 1_000_000;
  let entry = zip.readUInt32LE(end + 16);
  const names: string[] = [];

  for (let left = zip.readUInt16LE(end + 8); left > 0; left -= 1) {
    const nameEnd = entry + 46 + zip.readUInt16LE(entry + 28);
    names.push(zip.toString('latin1', entry + 46, nameEnd));
    if (zip.readUInt16LE(entry + 8) & 1) throw new UnreadableFile('locked');
    const header = zip.readUInt32LE(entry + 42);
    const data = zip.subarray(header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28));
    const isDeflated = zip.readUInt16LE(header + 8) === DEFLATED;
    const content = isDeflated ? inflate(data, allowance) : data.subarray(0, zip.readUInt32LE(entry + 20));
    allowance -= content?.length ?? allowance;
    if (!content || allowance <= 0)
      throw new UnreadableFile('unpacksTooLarge', { limit: MAX_UNPACKED_MEGABYTES });
    if (hasTooManyRows(content)) throw new UnreadableFile('tooManyRows', { limit: MAX_IMPORT_ROWS });
    entry = nameEnd + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  }

  if (names.some((name) => WORKBOOK_PART.test(name))) return;
  if (names.includes('word/document.xml')) throw new UnreadableFile('otherFormat', { format: 'Word' });
  throw new UnreadableFile('archive');
}

function inflate(data: Buffer, allowance: number): Buffer | undefined {
  try {
    return inflateRawSync(data, { maxOutputLength: allowance, chunkSize: 256 * 1024 });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Counts the rows that hold a value: a formatted sheet can have a million that do not. */
function hasTooManyRows(xml: Buffer): boolean {
  return ROW_MARKS.some(([value, row]) => {
    let rows = 0;
    for (let at = xml.indexOf(value); at >= 0; at = xml.indexOf(value, at)) {
      at = xml.indexOf(row, at);
      if (at < 0) break;
      rows += 1;
      if (rows > MAX_IMPORT_ROWS + HEADER_SEARCH_ROWS) return true;
    }
    return false;
  });
}
