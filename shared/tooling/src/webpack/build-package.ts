import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import webpack, { type Stats } from 'webpack';
import { workspaceRoot } from '../workspace-packages.js';
import type { Build, BuildContext } from './base-config';

/** `kerbside-build [--watch] [--dist DIR]`: runs the builds that a package's `build.config.ts` lists. */
export async function buildPackage(packageDirectory: string, args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { watch: { type: 'boolean' }, dist: { type: 'string' } } });
  const context: BuildContext = {
    packageDirectory,
    distDirectory: resolve(values.dist ?? join(workspaceRoot, 'dist')),
    isDevelopment: values.watch === true,
  };
  const config: { builds: Build[] } = await import(
    pathToFileURL(join(packageDirectory, 'build.config.ts')).href
  );

  for (const build of config.builds) {
    const compiler = webpack(build.configure(context));
    if (values.watch) {
      compiler.hooks.done.tapPromise('finish', (stats) => finish(build, stats, context).then(() => {}));
      compiler.watch({}, (error) => error && console.error(error));
      continue;
    }
    const stats = await promisify(compiler.run.bind(compiler))();
    if (!stats || !(await finish(build, stats, context))) process.exitCode = 1;
    await promisify(compiler.close.bind(compiler))();
  }
}

async function finish(build: Build, stats: Stats, context: BuildContext): Promise<boolean> {
  if (stats.hasErrors() || stats.hasWarnings()) console.error(stats.toString('errors-warnings'));
  if (stats.hasErrors()) return false;
  try {
    console.log(`Built ${relative(workspaceRoot, await build.finish(context))}`);
    return true;
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return false;
  }
}
