import { buildPackages } from './build/build-packages';
import { filesIn } from './build/fingerprint';
import { findBrowser } from './test/find-browser';
import { testEnvironment } from './test/test-environment';
import { listPackages } from './workspace/packages';
import { runCommand } from './workspace/run-command';
import { ScriptError } from './workspace/script-error';

function listBenchmarks(): { name: string; file: string }[] {
  return filesIn(listPackages().map(({ folder }) => `${folder}/bench`)).flatMap((file) => {
    const name = /([^/]+)\.bench\.ts$/.exec(file)?.[1];
    return name ? [{ name, file }] : [];
  });
}

/** Runs `<package>/bench/NAME.bench.ts` from the root, or every benchmark in turn. */
export async function bench([wanted, ...args]: string[]): Promise<void> {
  const all = listBenchmarks();
  const chosen = all.filter(({ name }) => wanted === undefined || name === wanted);
  if (chosen.length === 0) {
    throw new ScriptError(`"${wanted}" is not one of: ${all.map(({ name }) => name).join(', ')}.`);
  }

  await buildPackages();
  const failed: string[] = [];
  for (const { name, file } of chosen) {
    console.log(`\n== ${name}`);
    const browser = file.startsWith('e2e/') ? { CHROMIUM_PATH: await findBrowser() } : {};
    // A name of its own, so that no benchmark fills the database of a server that is set up in this shell.
    const env = { ...testEnvironment, DATABASE_URL: process.env.BENCH_DATABASE_URL, ...browser };
    const { ok } = await runCommand(['tsx', file, ...args], { env });
    if (!ok) failed.push(name);
  }
  if (failed.length > 0) throw new ScriptError(`Failed: ${failed.join(', ')}.`);
}
