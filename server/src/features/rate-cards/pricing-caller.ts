import { userCaller } from '../credentials/user-caller';
import { refuseContractors } from './rate-access';

const caller: typeof userCaller = {
  ...userCaller,
  async authenticate(request, services) {
    const actor = await userCaller.authenticate(request, services);
    refuseContractors(actor);
    return actor;
  },
};

/** What every route of this feature declares. */
export const forPricing = {
  tag: 'Rate cards',
  caller,
  permission: 'rate_cards.manage',
  feature: null,
} as const;
