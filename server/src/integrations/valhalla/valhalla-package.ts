import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

function findPrograms(): string | null {
  try {
    const folder = join(dirname(require.resolve('@valhallajs/valhallajs')), process.platform, process.arch);
    return existsSync(folder) ? folder : null;
  } catch {
    return null;
  }
}

const programs = findPrograms();

/** The package is optional, and is built only for Linux and for Apple silicon. */
export const hasValhalla = (): boolean => programs !== null;

export const valhallaProgram = (name: string): string => join(programs ?? '', name);

export const loadValhalla = (): typeof import('@valhallajs/valhallajs') => require('@valhallajs/valhallajs');
