import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import { announceToMembers } from '../users/announce-to-members';
import type { Rules } from './tables';

type Card = Pick<Rules['rate_cards'], 'group_ids'>;

/** Whatever their role and switches. */
export function refuseContractors({ scope }: Actor): void {
  if (scope.contractorGroupIds) throw new ApiError('forbidden', message('rateCards.notForContractors'));
}

export const reachesGroup = ({ scope }: Actor, groupId: string) => scope.groupIds?.includes(groupId) ?? true;

/** A card that is the default of other groups alone is those clients' business. */
export function seesCard(actor: Actor, { group_ids }: Card): boolean {
  return group_ids.length === 0 || group_ids.some((id) => reachesGroup(actor, id));
}

/** Someone limited to groups may not change what other groups pay. */
export function checkMayChange(actor: Actor, cards: Card[]): void {
  if (cards.some(({ group_ids }) => group_ids.some((id) => !reachesGroup(actor, id))))
    throw new ApiError('forbidden', message('rateCards.pricesOtherGroups'));
}

export function announcePrices(tx: TenantTransaction): void {
  announceToMembers(tx, 'Price');
}
