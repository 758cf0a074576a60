import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { rootPath } from './paths';
import { ScriptError } from './script-error';

interface CommandOptions {
  /** The folder to run in, from the root. Its own tools and the workspace's are on the PATH. */
  folder?: string;
  env?: NodeJS.ProcessEnv;
  /** Collects the output instead of showing it. */
  quiet?: boolean;
  /** A signal is the normal end of this command, so its exit code then becomes the script's. */
  endsOnSignal?: boolean;
}

interface CommandResult {
  ok: boolean;
  output: string;
}

const running = new Set<ChildProcess>();
let interrupted = false;

/** Passes Ctrl-C and its kin on, so that no child outlives the script and each can stop cleanly. */
export function forwardSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      interrupted = true;
      if (running.size === 0) process.exit(1);
      for (const child of running) child.kill(signal);
    });
  }
}

export function startCommand(command: string[], options: CommandOptions = {}): ChildProcess {
  if (interrupted) throw new ScriptError('Interrupted.');
  const [program = '', ...args] = command;
  const cwd = rootPath(options.folder ?? '');
  const tools = [join(cwd, 'node_modules/.bin'), rootPath('shared/tooling/node_modules/.bin')];
  const PATH = [...tools, process.env.PATH].join(delimiter);
  const child = spawn(program === 'node' ? process.execPath : program, args, {
    cwd,
    env: { ...process.env, PATH, ...options.env },
    stdio: options.quiet ? ['ignore', 'pipe', 'pipe'] : ['ignore', 'inherit', 'inherit'],
  });
  running.add(child);
  child.on('close', (code) => {
    running.delete(child);
    if (interrupted && running.size === 0) process.exit(options.endsOnSignal ? (code ?? 1) : 1);
  });
  return child;
}

export async function runCommand(command: string[], options: CommandOptions = {}): Promise<CommandResult> {
  const child = startCommand(command, options);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      output += text;
    });
  }
  try {
    const [code] = await once(child, 'close');
    return { ok: code === 0, output };
  } catch (error) {
    const message = `Could not run ${command[0]}: ${error instanceof Error ? error.message : error}`;
    if (!options.quiet) console.error(message);
    return { ok: false, output: message };
  }
}

/** The command that runs one line of a package's `scripts`, without the start-up time of a package manager. */
export function scriptCommand(script = ''): string[] {
  // Debian's sh neither passes a signal on nor steps aside unasked. The root scripts use `exec` for that too.
  return ['sh', '-c', /[;&|]/.test(script) ? script : `exec ${script}`];
}
