import type { ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';

export function onLines({ stdout, stderr }: ChildProcess, listener: (line: string) => void): void {
  for (const input of [stdout, stderr]) if (input) createInterface({ input }).on('line', listener);
}
