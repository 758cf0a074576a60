import { parseArgs } from 'node:util';
import { explainStartFailure } from './explain-start-failure';
import { operate } from './operations';
import { UsageError } from './usage-error';

const ACTIONS = ['reset-password', 'login-link', 'remove-mfa', 'dashboard'];
const text = { type: 'string' } as const;

export async function run([action = '', ...args]: string[]): Promise<void> {
  if (!ACTIONS.includes(action))
    throw new UsageError(`The user command's actions are ${ACTIONS.join(', ')}. See --help.`);
  const { values } = parseArgs({ args, options: { email: text, password: text, version: text } });
  const result = await operate({ name: 'user', input: { ...values, action } }).catch(explainStartFailure);
  console.log(JSON.stringify(result, null, 2));
}
