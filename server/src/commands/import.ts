import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { DATE_FORMATS, isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { MAX_IMPORT_BYTES } from '@kerbside/domain/imports/import-limits';
import { checkFile } from '../features/imports/check-file';
import { UsageError } from './usage-error';

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      check: { type: 'boolean' },
      date: { type: 'string' },
      'date-format': { type: 'string', default: 'YYYY-MM-DD' },
    },
  });
  const { check, date, 'date-format': format } = values;
  const [path, ...others] = positionals;
  const dateFormat = DATE_FORMATS.find((known) => known === format.toUpperCase());
  if (!path || others.length > 0) throw new UsageError('Name one file: kerbside import FILE --check');
  if (!check)
    throw new UsageError(
      'This command only checks a file: add --check. Import it in the dashboard or the API.',
    );
  if (date !== undefined && !isCalendarDate(date)) {
    throw new UsageError(`--date must be a real date as YYYY-MM-DD, not "${date}".`);
  }
  if (!dateFormat)
    throw new UsageError(`--date-format must be one of ${DATE_FORMATS.join(', ')}, not "${format}".`);

  // One byte past the limit is enough to refuse a file.
  const bytes = await buffer(createReadStream(path, { end: MAX_IMPORT_BYTES })).catch((error: Error) => {
    throw new UsageError(`Cannot read ${path}: ${error.message}`);
  });
  const report = await checkFile({ bytes, options: { date, dateFormat, timeZone: 'UTC' } });
  console.log(JSON.stringify(report, null, 2));
  if (report.status === 'failed') throw new UsageError(report.message);
}
