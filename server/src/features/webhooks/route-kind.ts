import { userCaller } from '../credentials/user-caller';

/** A webhook sends jobs wherever it is told to, and its log repeats them, so this is for those who see everything. */
export const forIntegrators = {
  tag: 'Webhooks',
  caller: userCaller,
  permission: 'integrations.manage',
  feature: null,
} as const;
