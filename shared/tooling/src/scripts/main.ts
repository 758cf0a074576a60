import { forwardSignals } from './workspace/run-command';
import { ScriptError } from './workspace/script-error';

type Script = (args: string[]) => Promise<void>;

const scripts: Record<string, () => Promise<Script>> = {
  build: async () => (await import('./build/build-packages')).buildPackages,
};

const [name = '', ...args] = process.argv.slice(2);
forwardSignals();
try {
  const script = await scripts[name]?.();
  if (!script) throw new ScriptError(`"${name}" is not one of: ${Object.keys(scripts).join(', ')}.`);
  await script(args);
} catch (error) {
  console.error(error instanceof ScriptError ? error.message : error);
  process.exitCode = 1;
}
