import { type BookType, type CellObject, utils, write } from 'xlsx';

type Grid = (string | number | CellObject | null)[][];

export function csv(...lines: string[]): Buffer {
  return Buffer.from(`${lines.join('\n')}\n`);
}

export function workbook(
  sheets: Record<string, Grid>,
  bookType: BookType = 'xlsx',
  compression = true,
): Buffer {
  const book = utils.book_new();
  for (const [name, grid] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(grid), name);
  return write(book, { type: 'buffer', bookType, compression });
}

/** 4 March 2027, as a spreadsheet stores it. */
export function dateCell(): CellObject {
  return { t: 'n', v: 46450, z: 'dd/mm/yyyy' };
}
