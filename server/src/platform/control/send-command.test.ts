import { mkdir, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import * as lock from '../database/embedded/data-dir-lock';
import { listenForCommands } from './listen-for-commands';
import { NoServerError, sendCommand } from './send-command';
import { socketPath } from './socket-path';

async function makeDataDir(name = 'data'): Promise<string> {
  const parent = await mkdtemp(join(tmpdir(), 'kerbside-control-'));
  onTestFinished(() => rm(parent, { recursive: true }));
  return join(parent, name);
}

async function listen(dataDir: string, handle = async (request: unknown): Promise<unknown> => request) {
  onTestFinished((await listenForCommands(dataDir, handle)).close);
}

describe('the control socket', () => {
  it('carries a command and its result', async () => {
    const dataDir = await makeDataDir();
    await listen(dataDir, async (request) => ({ got: request }));
    expect(await sendCommand(dataDir, { name: 'Müller' })).toEqual({ got: { name: 'Müller' } });
  });

  it('carries the message of a failure', async () => {
    const dataDir = await makeDataDir();
    await listen(dataDir, () => Promise.reject(new Error('That email is taken.')));
    await expect(sendCommand(dataDir, {})).rejects.toThrow('That email is taken.');
  });

  it('is closed to other users, even where an open folder and a stale socket were left', async () => {
    const dataDir = await makeDataDir();
    await mkdir(dirname(socketPath(dataDir)), { recursive: true, mode: 0o755 });
    await writeFile(socketPath(dataDir), '');
    await listen(dataDir);
    expect((await stat(dirname(socketPath(dataDir)))).mode & 0o777).toBe(0o700);
    expect(await sendCommand(dataDir, 'hello')).toBe('hello');
  });

  it('works in a DATA_DIR too long for a socket address', async () => {
    const dataDir = await makeDataDir('deep'.repeat(50));
    await listen(dataDir);
    expect((await stat(socketPath(dataDir))).isSocket()).toBe(true);
    expect(await sendCommand(dataDir, 'hello')).toBe('hello');
  });

  it('waits for a server that holds the data but is still starting', async () => {
    const dataDir = await makeDataDir();
    onTestFinished(await lock.lockDataDir(dataDir));
    const looked = vi.spyOn(lock, 'isDataDirLocked');
    const result = sendCommand(dataDir, 'hello');
    await vi.waitFor(() => expect(looked).toHaveBeenCalled(), 30_000);
    await listen(dataDir);
    expect(await result).toBe('hello');
  });

  it('stops waiting when the holder goes away', async () => {
    const dataDir = await makeDataDir();
    const unlock = await lock.lockDataDir(dataDir);
    const result = sendCommand(dataDir, 'hello');
    unlock();
    await expect(result).rejects.toThrow(NoServerError);
  });
});
