import { judgeAnswers } from '@kerbside/domain/vehicle-checks/answers';
import type { Actor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { Services } from '../../../platform/services';
import { fileUrl } from '../../files/signed-links';
import { NEWEST_FIRST, openChecks, selectChecks, viewCheck } from './find-checks';
import type { CheckDetail } from './schemas';

interface Viewer {
  tx: TenantTransaction;
  caller: Actor;
  services: Services;
}

/** Checks with their answers, newest first. */
export async function readDetails({ tx, caller, services }: Viewer, ids: string[]): Promise<CheckDetail[]> {
  const checks = await openChecks(tx, caller);
  const rows = await selectChecks(checks, checks.reached.where('checks.id', '=', anyOf(ids)))
    .select(['answers', 'items'])
    .orderBy(NEWEST_FIRST)
    .execute();
  const photoIds = rows.flatMap(({ answers }) => answers.flatMap(({ photo_file_ids }) => photo_file_ids));
  const files = await tx.db
    .selectFrom('files')
    .select('id')
    // A phone could name any file. Its van is no test, as it may be paired anew before a photo gets through.
    .where('purpose', '=', 'proof')
    .where('id', '=', anyOf(photoIds))
    .execute();
  const arrived = new Set(files.map(({ id }) => id));

  return rows.map(({ items, answers, ...row }) => ({
    ...viewCheck(row),
    answers: judgeAnswers(items, answers).map(({ item_id: _id, photo_file_ids, ...answer }) => ({
      ...answer,
      photos: photo_file_ids.map((id) => ({
        id,
        url: arrived.has(id) ? fileUrl(services, tx.organisationId, id) : null,
      })),
    })),
  }));
}
