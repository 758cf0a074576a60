import { ConfigError } from '../config';
import { DataDirLockedError } from '../platform/database/embedded/data-dir-lock';
import { ApiError } from '../platform/errors';
import { UsageError } from './usage-error';

const UNUSABLE_PATH = ['EACCES', 'EEXIST', 'ENOENT', 'ENOTDIR', 'EPERM', 'EROFS'];

/** Rethrows what the operator can mend as a plain message, and a fault as it is. */
export function explainStartFailure(error: unknown): never {
  if (error instanceof ConfigError || error instanceof DataDirLockedError || error instanceof ApiError) {
    throw new UsageError(error.message);
  }
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === 'mkdir' && UNUSABLE_PATH.includes(code))
    throw new UsageError(`DATA_DIR cannot be used: ${message}.`);
  throw error;
}
