import { parseArgs } from 'node:util';
import { readConfig } from '../config';
import { features } from '../features/features';
import { systemClock } from '../platform/clock';
import { listenForCommands } from '../platform/control/listen-for-commands';
import { createLog } from '../platform/log';
import { openServices } from '../platform/open-services';
import { startServer } from '../start-server';
import { explainStartFailure } from './explain-start-failure';
import { type Operation, runOperation } from './operations';

function stopSignal(): Promise<string> {
  // The listeners stay: a terminal and a parent process may both pass the same signal on.
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

async function serve(): Promise<void> {
  const config = readConfig(process.env);
  const log = createLog(config.logLevel);
  const services = await openServices({ config, log, clock: systemClock }, features);
  const server = await startServer(services, features);
  // pg-boss does not await its own bookkeeping, so a moment without the database would otherwise end the process.
  process.on('unhandledRejection', (err) => log.error({ err }, 'background work failed'));
  try {
    const control = config.databaseUrl
      ? null
      : await listenForCommands(config.dataDir, (request) => runOperation(request as Operation, services));
    const stopped = stopSignal();
    console.log(`Kerbside is running at ${server.url}`);
    log.info({ signal: await stopped }, 'stopping');
    await control?.close();
  } finally {
    await server.close();
  }
}

export async function run(args: string[]): Promise<void> {
  parseArgs({ args, options: {} });
  await serve().catch(explainStartFailure);
  // A task that outlasted the stop must not hold the process: its entry will run again.
  process.exit();
}
