import { type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import { inScope } from '../jobs/job-access';
import { isInvoiced } from '../jobs/views/price-columns';
import { announceToMembers } from '../users/announce-to-members';
import type { Rules } from './tables';

type Card = Pick<Rules['rate_cards'], 'id' | 'group_ids'>;

export const reachesGroup = ({ scope }: Actor, groupId: string) => scope.groupIds?.includes(groupId) ?? true;

/** A card that is the default of other groups alone is those clients' business. */
export function seesCard(actor: Actor, { group_ids }: Card): boolean {
  return group_ids.length === 0 || group_ids.some((id) => reachesGroup(actor, id));
}

async function isAttachedOutOfScope(tx: TenantTransaction, actor: Actor, cards: Card[]): Promise<boolean> {
  const job = await tx.db
    .selectFrom('job_prices')
    .innerJoin('jobs', 'jobs.id', 'job_prices.job_id')
    .select('jobs.id')
    .where('attached_card_id', '=', anyOf(cards.map(({ id }) => id)))
    .where(sql<SqlBool>`jobs.deleted_at is null and ${inScope(actor)} is not true and not ${isInvoiced}`)
    .limit(1)
    .executeTakeFirst();
  return job !== undefined;
}

/** Someone limited to groups may not change what other groups pay, by default or by an attached card. */
export async function checkMayChange(tx: TenantTransaction, actor: Actor, cards: Card[]): Promise<void> {
  if (!actor.scope.groupIds) return;
  const isOthersDefault = cards.some(({ group_ids }) => group_ids.some((id) => !reachesGroup(actor, id)));
  if (isOthersDefault || (await isAttachedOutOfScope(tx, actor, cards)))
    throw new ApiError('forbidden', message('rateCards.pricesOtherGroups'));
}

export function announcePrices(tx: TenantTransaction): void {
  announceToMembers(tx, 'Price');
}
