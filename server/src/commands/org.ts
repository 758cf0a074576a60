import { parseArgs } from 'node:util';
import { explainStartFailure } from './explain-start-failure';
import { operate } from './operations';
import { UsageError } from './usage-error';

const text = { type: 'string' } as const;

export async function run([action, ...args]: string[]): Promise<void> {
  if (action !== 'create') throw new UsageError('The org command has one action: create. See --help.');
  const { values: input } = parseArgs({
    args,
    options: {
      name: text,
      email: text,
      password: text,
      'time-zone': text,
      plan: text,
      country: text,
      currency: text,
    },
  });
  const created = await operate({ name: 'createOrganisation', input }).catch(explainStartFailure);
  console.log(JSON.stringify(created, null, 2));
}
