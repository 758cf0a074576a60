import type { Permission } from '@kerbside/domain/access/permissions';
import type { PlanFeature } from '@kerbside/domain/access/plans';
import type { Requirement } from '@kerbside/domain/remotes/feature-manifest';
import { type Profile, useProfile } from './profile';

/** What a user must hold. */
export interface Access extends Requirement {
  permission?: Permission;
  planFeature?: PlanFeature;
}

/** Decides from the profile alone, so that a remote never carries a table of rights that could age. */
export function checkAccess(
  { permissions, features }: Profile,
  { permission, planFeature }: Requirement,
): 'allowed' | 'no-permission' | 'needs-plan' {
  const [resource = '', action = ''] = permission?.split('.') ?? [];
  if (permission && !permissions[resource]?.[action]) return 'no-permission';
  return planFeature && !features.some((feature) => feature === planFeature) ? 'needs-plan' : 'allowed';
}

/** Whether the signed-in user holds a permission. */
export function usePermission(permission: Permission): boolean {
  return checkAccess(useProfile(), { permission }) === 'allowed';
}

/** Whether the organisation's plan includes a feature. */
export function usePlanFeature(planFeature: PlanFeature): boolean {
  return checkAccess(useProfile(), { planFeature }) === 'allowed';
}
