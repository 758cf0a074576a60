import { userCaller } from '../credentials/user-caller';

/** What every route of this feature declares. */
export const forPricing = {
  tag: 'Rate cards',
  caller: userCaller,
  permission: 'rate_cards.manage',
  feature: null,
} as const;
