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
    .select(['id', 'created_by'])
    .where('id', '=', anyOf(photoIds))
    .execute();
  const senders = new Map(files.map(({ id, created_by }) => [id, created_by]));

  return rows.map(({ items, answers, ...row }) => ({
    ...viewCheck(row),
    answers: judgeAnswers(items, answers).map(({ item_id: _id, photo_file_ids, ...answer }) => ({
      ...answer,
      // A phone could name any file, so only what its own van uploaded is shown.
      photos: photo_file_ids.map((id) => ({
        id,
        url: senders.get(id) === row.vehicle_id ? fileUrl(services, tx.organisationId, id) : null,
      })),
    })),
  }));
}
