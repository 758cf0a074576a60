import { CHECK_LIMITS } from '@kerbside/domain/vehicle-checks/checklist';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import type { UserActor } from '../../credentials/read-actor';
import { announceToMembers } from '../../users/announce-to-members';
import { findSelected, openChecks } from './find-checks';
import type { CheckSelection } from './schemas';

/** Answers how many it reviewed. The first review of a check stands. */
export async function reviewChecks(
  tx: TenantTransaction,
  reviewer: UserActor,
  { note, ...selection }: CheckSelection & { note?: string | null },
): Promise<number> {
  const checks = await openChecks(tx, reviewer);
  if (!checks.review_enabled) throw new ApiError('conflict', message('vehicleChecks.reviewIsOff'));
  const unreviewed = { ...checks, reached: checks.reached.where('checks.reviewed_at', 'is', null) };
  const selected = await findSelected(unreviewed, selection, CHECK_LIMITS.selection);
  const { numUpdatedRows } = await tx.db
    .updateTable('vehicle_checks')
    .set({
      reviewed_at: tx.now,
      reviewer_name: reviewer.name,
      reviewer_email: reviewer.email,
      review_note: note,
    })
    .where('id', '=', anyOf(selected.map(({ id }) => id)))
    .where('reviewed_at', 'is', null)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows) announceToMembers(tx, 'VehicleCheck');
  return Number(numUpdatedRows);
}
