import { MAX_LISTED_RECIPIENTS } from '@kerbside/domain/notifications/template';
import { z } from 'zod';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import { userCaller } from '../credentials/user-caller';
import { textSchema } from '../organisation/text-schemas';

/** A message can repeat any field of any group's job, so all of this is for those who see everything. */
export const forAdministrators = {
  tag: 'Notifications',
  internal: true,
  caller: userCaller,
  permission: 'settings.manage',
  feature: null,
} as const;

export const addressSchema = textSchema(254);
export const addressListSchema = z.array(addressSchema).max(MAX_LISTED_RECIPIENTS);

/** An id that was already there may stay after its row has gone: taking a filter's last one away would widen it. */
export async function checkNewIds(
  tx: TenantTransaction,
  table: 'groups' | 'vehicles',
  field: string,
  { before, after }: { before: string[]; after: string[] },
): Promise<void> {
  const added = [...new Set(after)].filter((id) => !before.includes(id));
  if (added.length === 0) return;
  const found = await tx.db.selectFrom(table).select('id').where('id', '=', anyOf(added)).execute();
  if (found.length < added.length)
    throw invalidField(field, 'not_found', message(`notifications.unknown.${table}`));
}
