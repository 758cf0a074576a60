import { join } from 'node:path';
import { workspaceRoot } from '../../workspace-packages.js';

export function rootPath(...parts: string[]): string {
  return join(workspaceRoot, ...parts);
}
