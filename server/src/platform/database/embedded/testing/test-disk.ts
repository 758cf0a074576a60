import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setEnvironmentData } from 'node:worker_threads';
import { onTestFinished, vi } from 'vitest';
import * as workers from '../../../workers/worker-url';

/** EIO fails each fsync of the write-ahead log, and ENOSPC each write to it. */
export type DiskFault = 'EIO' | 'ENOSPC';

export interface TestDiskSettings {
  realThread: string;
  faultFile: string;
  /** A copy of the data that takes a file only when it is fsynced: what a power cut would leave. */
  platter?: string;
}

/** Puts the databases that this test opens on a disk that it controls, until `remove` is called. */
export function useTestDisk(dataDir: string, platter?: string) {
  const faultFile = join(dataDir, 'fault');
  const settings: TestDiskSettings = { realThread: workers.workerUrl('database').href, faultFile, platter };
  setEnvironmentData('test-disk', settings);
  const spy = vi.spyOn(workers, 'workerUrl').mockReturnValue(new URL('test-disk-thread.js', import.meta.url));
  const remove = () => spy.mockRestore();
  onTestFinished(remove);
  return {
    fail: (fault: DiskFault) => writeFileSync(faultFile, fault),
    mend: () => rmSync(faultFile),
    remove,
  };
}
