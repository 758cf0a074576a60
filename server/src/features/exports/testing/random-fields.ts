import { addDays } from '@kerbside/domain/dates/calendar-date';
import { type Field, type FieldType, fieldLimit } from '@kerbside/domain/fields/field';
import fc from 'fast-check';

const WHOLE_CELLS = [
  ...[
    '007',
    '0',
    '12345678901234567890',
    '9490.0',
    '1.50',
    '1E5',
    '7.00123E+12',
    '1,234',
    '03/04/2027',
    '9-Dec',
  ],
  ...[
    '=1+1',
    '="007"',
    '+1',
    '-',
    '@SUM(A1)',
    "'",
    "'007",
    "''=1",
    '#N/A',
    '#REF!',
    'Total',
    'TRUE',
    '"',
    '"a"',
  ],
];
const PIECES = [...'=+-@\'"",;|\t\n #0719.()!<&aZé漢ע', '😀', '_x0041_', 'sep=', '```'];

const awkwardText = fc.oneof(
  fc.constantFrom(...WHOLE_CELLS),
  fc
    .string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 10 })
    .filter((text) => text.trim() !== ''),
);
const decimal = (min: number, max: number, places: number) =>
  fc
    .bigInt(BigInt(min) * 10n ** BigInt(places), BigInt(max) * 10n ** BigInt(places))
    .map((n) => `${n}e-${places}`);

function valuesOf(field: Field): fc.Arbitrary<unknown> {
  const limit = fieldLimit(field);
  const amount = fc.oneof(decimal(0, limit, 4), decimal(0, 9, 3));
  const byType: Partial<Record<FieldType, fc.Arbitrary<unknown>>> = {
    list: fc.array(awkwardText, { minLength: 1, maxLength: 3 }),
    emails: fc.constantFrom('+a@example.com', "'1@example.com;=b@example.com"),
    phones: fc.constantFrom('+447700900123', '00123', '+447700900123;+4232361234'),
    url: fc.constantFrom('https://example.com/a?b=1&c="2";=3'),
    integer: fc.integer({ min: 0, max: limit }),
    decimal: amount,
    money: amount,
    latitude: decimal(-limit, limit, 7),
    longitude: decimal(-limit, limit, 7),
    boolean: fc.boolean(),
    date: fc.integer({ min: -30_000, max: 40_000 }).map((days) => addDays('2027-01-01', days)),
    time: fc.constantFrom('00:00', '09:05', '23:59'),
    time_window: fc.constantFrom('09:00-12:00', '9-12', 'before 14:00', 'Morning', '-14:00'),
  };
  return byType[field.type] ?? awkwardText;
}

/** Records with a value in about half of a table's fields, and always in those that cannot go without. */
export function randomFields(fields: Record<string, Field>, own: Record<string, fc.Arbitrary<unknown>> = {}) {
  const entries = Object.entries(fields).map(([name, field]) => {
    // An import takes a dash for no address.
    if (name === 'address') return [name, awkwardText.filter((text) => !/^\s*-+\s*$/.test(text))];
    const isNeeded =
      field.required || field.type === 'latitude' || field.type === 'longitude' || name === 'sku';
    return [name, own[name] ?? (isNeeded ? valuesOf(field) : fc.option(valuesOf(field), { freq: 2 }))];
  });
  return fc.record<Record<string, unknown>>(Object.fromEntries(entries));
}
