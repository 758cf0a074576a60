import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { createApiClient, type Reply } from '../../../testing/api-client';

/** The shell does the quoting and the variables, and hands over each call's arguments, so that no curl is needed. */
const FAKE_CURL = `curl() { printf '%s\\001' "$@"; printf '\\002'; }\n`;

const OPTIONS = {
  request: { type: 'string', short: 'X' },
  header: { type: 'string', short: 'H', multiple: true },
  data: { type: 'string', short: 'd' },
} as const;

/** Makes the calls of the `sh` blocks in a piece of the manual. */
export async function runExamples(markdown: string, env: Record<string, string>): Promise<Reply[]> {
  const script = [...markdown.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block).join('');
  const calls = execFileSync('/bin/sh', ['-euc', FAKE_CURL + script], { env, encoding: 'utf8' }).split(
    '\x02',
  );
  const replies: Reply[] = [];
  for (const call of calls.slice(0, -1)) {
    const { values, positionals } = parseArgs({
      args: call.split('\x01').slice(0, -1),
      options: OPTIONS,
      allowPositionals: true,
    });
    const { data, request = data ? 'POST' : 'GET', header = [] } = values;
    const headers = Object.fromEntries(header.map((line) => line.split(': ')));
    replies.push(
      await createApiClient('').call(request, String(positionals[0]), data && Buffer.from(data), headers),
    );
  }
  return replies;
}
