import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { listFiles } from '../workspace/list-files';
import { rootPath } from '../workspace/paths';

/** The files below some folders, as paths from the root. */
export function filesIn(folders: string[]): string[] {
  return folders.flatMap((folder) => listFiles(rootPath(folder)).map((file) => `${folder}/${file}`));
}

/** A hash of the files' names and contents. Their times play no part, so a checkout does not spoil it. */
export function fingerprint(files: string[]): string {
  const hash = createHash('sha256');
  for (const file of files) {
    const contents = readFileSync(rootPath(file));
    hash.update(`${file}\0${contents.length}\0`).update(contents);
  }
  return hash.digest('hex');
}
