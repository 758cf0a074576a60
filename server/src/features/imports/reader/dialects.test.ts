import { DATE_FORMATS, formatDate } from '@kerbside/domain/dates/calendar-date';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { csv, workbook } from '../testing/files';
import { read } from '../testing/read';

const SEED = 20270304;
const HEADERS = ['D.O. No.', 'Date', 'Address', 'Postal Code', 'Weight', 'SKU', 'Quantity'];

const prose = fc
  .array(fc.constantFrom('Yard', 'Köln', 'rue', '12', ', ', '; ', '\t', '|', '"', 'a b', 'a\nb', "l'été"), {
    maxLength: 8,
  })
  .map((parts) => `High ${parts.join('')} St`);
const decimal = fc.integer({ min: 1, max: 999_999 }).map((hundredths) => String(hundredths / 100));
const digits = fc.stringMatching(/^\d{1,20}$/);

const jobs = fc.uniqueArray(
  fc.record(
    {
      do_number: digits,
      date: fc
        .date({ min: new Date('2020-01-01'), max: new Date('2040-01-01'), noInvalidDate: true })
        .map((date) => date.toISOString().slice(0, 10)),
      address: prose,
      postal_code: digits,
      weight: decimal,
      items: fc.array(fc.record({ sku: digits, quantity: decimal }), { minLength: 1, maxLength: 3 }),
    },
    { noNullPrototype: true },
  ),
  { selector: (job) => job.do_number, minLength: 1, maxLength: 5 },
);

const dialects = fc.record({
  container: fc.constantFrom(',', ',', ';', ';', '\t', '|', '^', '~', 'xlsx', 'xls', 'ods'),
  encoding: fc.constantFrom('utf8', 'utf16le', 'utf16be', 'windows-1252'),
  addBOM: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  quotesAll: fc.boolean(),
  decimalMark: fc.constantFrom('.', ','),
  dateFormat: fc.constantFrom(...DATE_FORMATS),
  titles: fc.subarray([['Orders for Thursday'], [], ['Printed', '09:15']]),
  order: fc.shuffledSubarray([...HEADERS.keys()], { minLength: HEADERS.length }),
  repeatsCells: fc.boolean(),
  protection: fc.constantFrom('$&', '$&', "'$&", '="$&"'),
  hints: fc.boolean(),
  trails: fc.boolean(),
  footers: fc.subarray([[], ['Total', '3'], ['End of report']]),
});

type Value<Arbitrary> = Arbitrary extends fc.Arbitrary<infer Generated> ? Generated : never;

function writeFile(written: Value<typeof jobs>, dialect: Value<typeof dialects>): Buffer {
  const { container, decimalMark, dateFormat, addBOM } = dialect;
  const protect = (text: string) => text.replace(/.+/, dialect.protection);
  const rows = written.flatMap(({ do_number, date, address, postal_code, weight, items }) =>
    items.map(({ sku, quantity }, index) => {
      const own = [
        formatDate(date, dateFormat),
        address,
        protect(postal_code),
        weight.replace('.', decimalMark),
      ];
      const cells = index === 0 || dialect.repeatsCells ? own : own.map(() => '');
      return [protect(do_number), ...cells, protect(sku), quantity.replace('.', decimalMark)];
    }),
  );
  const grid = [
    ...dialect.titles,
    ...[HEADERS, ...rows].map((row) => dialect.order.map((at) => row[at] ?? '')),
    ...dialect.footers,
  ];
  if (container === 'xlsx' || container === 'xls' || container === 'ods') {
    return workbook({ Jobs: grid }, container);
  }

  const needsQuotes = (cell: string) => dialect.quotesAll || cell.includes(container) || /["\n]/.test(cell);
  const quote = (cell: string) => (needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines = grid.map((row) => row.map(quote).join(container) + (dialect.trails ? container : ''));
  const text = [...(dialect.hints ? [`sep=${container}`] : []), ...lines].join(dialect.lineEnd);
  return iconv.encode(text, dialect.encoding, { addBOM });
}

it('reads random jobs back equal from random dialects', async () => {
  const property = fc.asyncProperty(jobs, dialects, async (written, dialect) => {
    const reading = await read(writeFile(written, dialect), { dateFormat: dialect.dateFormat });
    expect(reading.jobs).toEqual(written.map((job) => ({ ...job, type: 'Delivery' })));
  });
  await fc.assert(property, { seed: SEED, numRuns: 300 });
});

const GRID = [
  HEADERS,
  ['A1', '2027-03-04', 'High St, Köln', '00420', '2.5', 'S1', '2'],
  ['A1', '', '', '', '', 'S2', '3'],
];
const TEXT = csv(HEADERS.join(), 'A1,2027-03-04,"High St, Köln",00420,2.5,S1,2', 'A1,,,,,S2,3');

it.each([
  ['UTF-8 text', TEXT, 400],
  ['UTF-16 text', iconv.encode(TEXT.toString(), 'utf16'), 100],
  ['HTML', workbook({ Jobs: GRID }, 'html'), 100],
  ['XML', workbook({ Jobs: GRID }, 'xlml'), 50],
  // Unpacked, so that the damage reaches their XML.
  ['XLSX', workbook({ Jobs: GRID }, 'xlsx', false), 50],
  ['ODS', workbook({ Jobs: GRID }, 'ods', false), 50],
  ['XLS', workbook({ Jobs: GRID }, 'xls'), 50],
])('answers corrupted %s with jobs, refusals or a cause, and never throws', async (_, sound, numRuns) => {
  const damage = fc.array(
    fc.tuple(fc.noBias(fc.nat(sound.length - 1)), fc.oneof(fc.nat(255), fc.constantFrom(10, 34, 44, 60))),
  );
  const property = fc.asyncProperty(damage, async (changes) => {
    const file = Buffer.from(sound);
    for (const [at, byte] of changes) file[at] = byte;
    const { jobs, refusals, missingHeaders, error } = await read(file);
    expect(jobs.length + refusals.length + missingHeaders.length > 0 || error).toBeTruthy();
  });
  await fc.assert(property, { seed: SEED, numRuns });
});
