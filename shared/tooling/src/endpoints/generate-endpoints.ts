import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { frontEndDirectories, readPackage, workspaceRoot } from '../workspace-packages.js';
import { renderEndpoints } from './render-endpoints';

// Writes `src/generated/endpoints.ts` for each package with an `endpoints.json`, or for those named.
const only = process.argv.slice(2);
const schemaFile = join(workspaceRoot, 'server/generated/openapi.json');

for (const directory of frontEndDirectories()) {
  const { name } = readPackage(directory);
  const listFile = join(directory, 'endpoints.json');
  if (!existsSync(listFile) || (only.length > 0 && !only.includes(name))) continue;
  try {
    const source = await renderEndpoints(name, JSON.parse(await readFile(listFile, 'utf8')), schemaFile);
    await mkdir(join(directory, 'src/generated'), { recursive: true });
    await writeFile(join(directory, 'src/generated/endpoints.ts'), source);
  } catch (error) {
    console.error(`${listFile}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
