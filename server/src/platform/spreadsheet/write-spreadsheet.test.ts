import { buffer } from 'node:stream/consumers';
import { joinList, splitList } from '@kerbside/domain/fields/list-text';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { read, type WorkSheet } from 'xlsx';
import { attachment } from '../http/attachment';
import type { SheetLayout } from './sheet-layout';
import { markForCsv, markForWorkbook, unmark } from './text-mark';
import { writeSpreadsheet } from './write-spreadsheet';

const LAYOUT: SheetLayout = {
  name: 'Jobs: a/b',
  dateFormat: 'DD/MM/YYYY',
  timeZone: 'Europe/London',
  columns: [
    { header: '=Number', type: 'identifier' },
    { header: 'Date', type: 'date' },
    { header: 'At', type: 'instant' },
    { header: 'Amount', type: 'money' },
    { header: 'Latitude', type: 'latitude' },
    { header: 'Done', type: 'boolean' },
    { header: 'Tags', type: 'list' },
    { header: 'Note' },
  ],
};
const ROWS = [
  ['007', '2027-03-04', '2027-06-30T23:30:00.400Z', -5.5, 1e-7, true, ['a', 'b'], '=1+1'],
  [
    '70012345678901',
    null,
    new Date('2027-01-01T09:00Z'),
    '12.30',
    0,
    false,
    null,
    'Say "hi"\n<b> _x0041_ \u0007',
  ],
];

const awkwardText = fc.string({
  unit: fc.constantFrom(..."''==+-@;;\n\t (|!\"01.eE#a＝", '#N/A', '9-Dec'),
  maxLength: 12,
});
const SEEDED = { seed: 9, numRuns: 3000 };

describe('a CSV file', () => {
  it('has local dates and plain numbers, and marks what a spreadsheet would run or round', async () => {
    expect(String(await buffer(writeSpreadsheet('csv', LAYOUT, ROWS))).split('\r\n')).toEqual([
      "\uFEFF'=Number,Date (DD/MM/YYYY),At,Amount,Latitude,Done,Tags,Note",
      `'007,04/03/2027,01/07/2027 00:30:00,-5.5,0.0000001,Yes,"a; b",'=1+1`,
      `'70012345678901,,01/01/2027 09:00:00,12.3,0,No,,"Say ""hi""\n<b> _x0041_ \u0007"`,
      '',
    ]);
  });

  it('starts no cell with a formula, even where Excel breaks it at semicolons', () => {
    const isSafe = (text: string) => {
      const [first = '', ...others] = markForCsv(text).split(/[;\n]/);
      return !/^\s*[=+@＝-]/.test(first) && !others.some((piece) => /^(=|[+@-].*[(|!])/.test(piece));
    };
    fc.assert(fc.property(awkwardText, isSafe), SEEDED);
  });
});

describe('a workbook', () => {
  it('types its dates and numbers, keeps identifiers as text and holds no formula', async () => {
    const book = read(await buffer(writeSpreadsheet('xlsx', LAYOUT, ROWS)), { cellNF: true });
    expect(book.SheetNames).toEqual(['Jobs  a b']);
    const sheet: WorkSheet = Object.values(book.Sheets)[0] ?? {};
    expect(sheet).toMatchObject({
      A1: { t: 's', v: '=Number' },
      A2: { t: 's', v: '007', z: '@' },
      B2: { t: 'n', v: 46450, w: '04/03/2027' },
      C2: { t: 'n', w: '01/07/2027 00:30:00' },
      D2: { t: 'n', v: -5.5, w: '-5.50' },
      E2: { t: 'n', v: 1e-7 },
      H2: { t: 's', v: '=1+1' },
      A3: { t: 's', v: '70012345678901' },
      D3: { t: 'n', v: 12.3 },
      H3: { t: 's', v: ROWS[1]?.[7] },
    });
    expect(sheet.B3).toBeUndefined();
    expect(Object.values(sheet).filter((cell) => cell.f)).toEqual([]);
  });
});

describe.each(['csv', 'xlsx'] as const)('a %s stream', (format) => {
  const layout = { ...LAYOUT, columns: [{ header: 'Text' }] };

  it('takes no more rows than its reader has room for', async () => {
    let taken = 0;
    function* endless() {
      for (;;) yield [`${taken++} ${crypto.randomUUID()}`];
    }
    let bytes = 0;
    for await (const chunk of writeSpreadsheet(format, layout, endless())) {
      bytes += chunk.length;
      if (bytes > 20_000) break;
    }
    expect(taken).toBeLessThan(20_000);
  });

  it('fails when its rows do, and does not end as if it were whole', async () => {
    function* failing() {
      yield ['first'];
      throw new Error('Lost the database');
    }
    await expect(buffer(writeSpreadsheet(format, layout, failing()))).rejects.toThrow('Lost the database');
  });
});

it('gives back any text that it marked, and any list that it joined', () => {
  const readBack = (cell: string) => unmark(cell) ?? cell;
  fc.assert(
    fc.property(
      awkwardText,
      (text) => readBack(markForCsv(text)) === text && readBack(markForWorkbook(text)) === text,
    ),
    SEEDED,
  );
  expect(unmark("'s-Hertogenbosch")).toBeUndefined();
  expect(splitList(joinList(['a,b', '["c']))).toEqual(['a,b', '["c']);
  expect(splitList('["half')).toEqual(['["half']);
});

it('quotes whatever a CSV reader would split', async () => {
  const texts = fc.sample(awkwardText, { seed: 9, numRuns: 500 }).map((text) => [`x${text}`, 'end']);
  const file = await buffer(
    writeSpreadsheet('csv', { ...LAYOUT, columns: [{ header: 'A' }, { header: 'B' }] }, texts),
  );
  const rows: string[][] = parse(file, { bom: true, from: 2 });
  expect(rows.map((row) => row.map((cell) => unmark(cell) ?? cell))).toEqual(texts);
});

it("keeps a user's file name inside its header", () => {
  expect(attachment('Zoë "a"\r\nX: 1/(b).csv')).toBe(
    `attachment; filename="Zo_ _a___X: 1_(b).csv"; filename*=UTF-8''Zo%C3%AB%20%22a%22__X%3A%201_%28b%29.csv`,
  );
});
