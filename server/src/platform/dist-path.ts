import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Tests run this file where it stands; the product runs it from a bundle in dist/server.
const fromSource = import.meta.url.endsWith('.ts');
const dist = fileURLToPath(new URL(fromSource ? '../../../dist' : '..', import.meta.url));

/** An absolute path inside the built product. */
export function distPath(...parts: string[]): string {
  return join(dist, ...parts);
}
