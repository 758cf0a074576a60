import { personCaller } from '../credentials/user-caller';
import { visitor } from './refresh-cookie';

const common = { tag: 'Accounts', permission: null, feature: null, holdsSecrets: true } as const;

/** A step of signing in, which anyone may try. */
export const signInStep = {
  ...common,
  method: 'POST',
  caller: visitor,
  throttle: { limit: 60, windowSeconds: 60 },
} as const;

/** What users do to their own account in the dashboard. */
export const ownAccount = { ...common, internal: true, caller: personCaller } as const;
