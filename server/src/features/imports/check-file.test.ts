import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { checkFile } from './check-file';
import { readInWorker } from './read-in-worker';
import { csv } from './testing/files';
import { read } from './testing/read';

const options = { dateFormat: 'YYYY-MM-DD', timeZone: 'UTC' } as const;
const HEADER = 'D.O. No.,Date,Address,Weight,SKU,Quantity';

it('names the row, the field and the cause of a refusal, and lets the rest through', async () => {
  const bytes = csv(HEADER, 'A1,2027-03-04,High St,2.5,S1,2', 'A2,2027-03-04,Low St,{{label}} $t(x),,');
  expect(await checkFile({ bytes, options })).toMatchObject({
    status: 'success',
    message: '1 job read. 1 job has errors to correct and upload again.',
    jobs: [{ do_number: 'A1', weight: 2.5, items: [{ sku: 'S1', quantity: 2 }] }],
    refused_rows: [3],
    invalid_jobs: [
      {
        row: 3,
        do_number: 'A2',
        field: 'weight',
        message: 'Weight must be a number, not "{{label}} $t(x)".',
      },
    ],
  });
});

it('fails with the first cause when no job can be read', async () => {
  const { status, message } = await checkFile({ bytes: csv(HEADER, 'A1,03/04/2027,High St'), options });
  expect(status).toBe('failed');
  expect(message).toMatch(
    /Row 2: Date "03\/04\/2027" could be 2027-04-03 or 2027-03-04.* date format, YYYY-MM-DD/,
  );
});

it.each([
  ['memory', { seconds: 50, megabytes: 16 }],
  ['time', { seconds: 0, megabytes: 1024 }],
])('gives up on a file that takes more %s than allowed', async (_, limits) => {
  const rows = Array.from({ length: 100_000 }, (_, index) => `A${index},2027-03-04,High St,2,S1,2`);
  const { error } = await readInWorker({ bytes: csv(HEADER, rows.join('\n')), options }, limits);
  expect(error?.key).toBe('imports.file.tooHeavy');
});

interface SampleCase {
  date?: string;
  jobs: Record<string, unknown>[];
  refused_rows?: number[];
  message?: string;
}

const samples = new URL('../../../../../shared/imports/', import.meta.url);

describe('the sample files beside the repository', () => {
  if (!existsSync(samples)) return void it.skip('skipped: ../shared/imports is absent');
  const cases: Record<string, SampleCase> = JSON.parse(
    readFileSync(new URL('expected.json', samples), 'utf8'),
  );

  it.each(Object.entries(cases))('%s gives its expected result', async (name, expected) => {
    const bytes = readFileSync(new URL(name, samples));
    const report = await checkFile({ bytes, options: { ...options, date: expected.date } });
    expect(report.jobs).toMatchObject(expected.jobs);
    if (expected.refused_rows) expect(report.refused_rows).toEqual(expected.refused_rows);
    if (expected.message) expect(report.message).toContain(expected.message);
  });

  it.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kathmandu', 'America/Sao_Paulo'])(
    'give the same on a server in %s',
    async (zone) => {
      const readAll = () =>
        Promise.all(
          Object.entries(cases).map(([name, { date }]) =>
            read(readFileSync(new URL(name, samples)), { date }),
          ),
        );
      onTestFinished(() => void vi.unstubAllEnvs());
      vi.stubEnv('TZ', 'UTC');
      const inUtc = await readAll();
      vi.stubEnv('TZ', zone);
      expect(new Date(0).getTimezoneOffset()).not.toBe(0);
      expect(await readAll()).toEqual(inUtc);
    },
  );
});
