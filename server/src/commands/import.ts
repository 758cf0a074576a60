import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { DATE_FORMATS, isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { MAX_IMPORT_BYTES } from '@kerbside/domain/imports/import-limits';
import { DECIMAL_MARKS, ENCODINGS, IMPORT_FIELDS } from '@kerbside/domain/imports/import-mapping';
import { checkFile } from '../features/imports/check-file';
import { UsageError } from './usage-error';

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      check: { type: 'boolean' },
      date: { type: 'string' },
      'date-format': { type: 'string' },
      'decimal-mark': { type: 'string' },
      encoding: { type: 'string' },
      sheet: { type: 'string' },
      'header-row': { type: 'string' },
      map: { type: 'string', multiple: true },
    },
  });
  const { check, date, sheet, map, 'header-row': headerRow } = values;
  const [path, ...others] = positionals;
  if (!path || others.length > 0) throw new UsageError('Name one file: kerbside import FILE --check');
  if (!check)
    throw new UsageError(
      'This command only checks a file: add --check. Import it in the dashboard or the API.',
    );
  if (date !== undefined && !isCalendarDate(date)) {
    throw new UsageError(`--date must be a real date as YYYY-MM-DD, not "${date}".`);
  }
  if (headerRow !== undefined && !/^\d{1,7}$/.test(headerRow)) {
    throw new UsageError(`--header-row must be a row's number, or 0 for no header, not "${headerRow}".`);
  }
  const options = {
    date,
    dateFormat: oneOf('date-format', values['date-format'], DATE_FORMATS) ?? 'YYYY-MM-DD',
    decimalMark: oneOf('decimal-mark', values['decimal-mark'], DECIMAL_MARKS),
    encoding: oneOf('encoding', values.encoding, ENCODINGS),
    timeZone: 'UTC',
    sheet,
    headerRow: headerRow === undefined ? undefined : Number(headerRow),
    mapping: map?.map(readMapping),
  };

  // One byte past the limit is enough to refuse a file.
  const bytes = await buffer(createReadStream(path, { end: MAX_IMPORT_BYTES })).catch((error: Error) => {
    throw new UsageError(`Cannot read ${path}: ${error.message}`);
  });
  const report = await checkFile({ bytes, options });
  console.log(JSON.stringify(report, null, 2));
  if (report.status === 'failed') throw new UsageError(report.message);
}

function oneOf<Choice extends string>(option: string, given: string | undefined, choices: readonly Choice[]) {
  const choice = choices.find((known) => known.toLowerCase() === given?.toLowerCase());
  if (given === undefined || choice) return choice;
  throw new UsageError(`--${option} must be one of ${choices.join(' ')}, not "${given}".`);
}

function readMapping(text: string): { header: string; field: string | null } {
  const [, header, field] = /^(.+)=([^=]*)$/s.exec(text) ?? [];
  if (header && (!field || IMPORT_FIELDS.some((known) => known === field)))
    return { header, field: field || null };
  throw new UsageError(`--map must be HEADER=FIELD, as in Ref=do_number or Code=items.sku, not "${text}".`);
}
