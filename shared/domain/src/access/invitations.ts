import { ROLES, type Role } from './permissions';

export const INVITATION_DAYS = 7;

/** An organisation has one owner, who is made by handing it over. */
export type GivenRole = Exclude<Role, 'owner'>;
export const GIVEN_ROLES = ROLES.filter((role): role is GivenRole => role !== 'owner');
