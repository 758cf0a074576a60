import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { median, report } from '@kerbside/tooling/figures';
import { startSmtpStandIn } from '@kerbside/tooling/smtp-stand-in';
import { readConfig } from '../src/config';
import { accounts } from '../src/features/accounts/accounts';
import { createOrganisation } from '../src/features/credentials/organisations';
import { createLog } from '../src/platform/log';
import { openServices } from '../src/platform/open-services';
import { startServer } from '../src/start-server';
import { createApiClient } from '../src/testing/api-client';

const LARGEST_GAP = 0.15;
const ALWAYS_PASSES_MS = 2;
const { values } = parseArgs({ options: { tries: { type: 'string', default: '101' } } });

const DATA_DIR = await mkdtemp(join(tmpdir(), 'kerbside-bench-'));
const mailbox = await startSmtpStandIn();
let offsetMs = 0;
const services = await openServices(
  {
    config: readConfig({ OFFLINE: '1', PORT: '0', DATA_DIR, ...mailbox.settings }),
    log: createLog('error'),
    clock: () => new Date(Date.now() + offsetMs),
  },
  [accounts],
);
// With no tasks to work, the mail stays queued: this times the replies alone.
const server = await startServer(
  { ...services, queue: { ...services.queue, startWorkers: async () => {} } },
  [accounts],
);
const api = createApiClient(server.url);

try {
  const owner = {
    email: 'known@example.com',
    firstName: 'Test',
    lastName: 'Owner',
    password: 'Correct-horse-7',
  };
  await createOrganisation(services, { name: 'Test Couriers', owner });

  for (const [path, expected] of [
    ['/login', 401],
    ['/password/forgot', 204],
  ] as const) {
    const times = { known: [] as number[], unknown: [] as number[] };
    for (let turn = 0; turn < Number(values.tries); turn++) {
      // Past every throttle's window.
      offsetMs += 3_601_000;
      for (const who of turn % 2 ? (['known', 'unknown'] as const) : (['unknown', 'known'] as const)) {
        const start = performance.now();
        const { status } = await api.post(path, {
          data: { email: `${who}@example.com`, password: 'Wrong-horse-7' },
        });
        times[who].push(performance.now() - start);
        if (status !== expected) throw new Error(`${path} answered ${status}.`);
      }
    }
    const [known, unknown] = [median(times.known), median(times.unknown)];
    report(
      `${path}: ${known.toFixed(1)} ms with an account, ${unknown.toFixed(1)} ms without`,
      Math.abs(known - unknown) <= Math.max(ALWAYS_PASSES_MS, known * LARGEST_GAP),
    );
  }
} finally {
  await server.close();
  await mailbox.stop();
  await rm(DATA_DIR, { recursive: true });
}
