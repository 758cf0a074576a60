import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, forbidden } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Task, TaskContext } from '../../platform/queue/task';
import { readUserActor, type UserActor } from '../credentials/read-actor';
import { abandonImport } from './import-record';
import type { ImportRow } from './tables';

export type ImportTask = Task<{ import_id: string }>;

/** Wraps a step, so that an import never stays in progress with nothing left to carry it on. */
export function importStep(step: (id: string, context: TaskContext) => Promise<void>): ImportTask['run'] {
  return async ({ import_id }, context) => {
    try {
      await step(import_id, context);
    } catch (error) {
      const isRefusal = error instanceof ApiError;
      if (isRefusal || context.isLastTry) {
        const failure = isRefusal ? error.message : message('imports.interrupted');
        await context.inTenant((tx) => abandonImport(tx, import_id, failure));
      }
      if (!isRefusal) throw error;
    }
  };
}

/** The user who started an import, with the rights that they have now. */
export async function readImporter(tx: TenantTransaction, row: ImportRow): Promise<UserActor> {
  const actor = await readUserActor(tx, row.user_id);
  if (!actor) throw forbidden();
  return actor;
}
