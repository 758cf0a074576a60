export const PLAN_IDS = ['free', 'trial', 'pro', 'advanced'] as const;
export type PlanId = (typeof PLAN_IDS)[number];

export const ACCOUNT_TYPES = [
  'trial',
  'trial-ended',
  'churned',
  'paid',
  'legacy-paid',
  'legacy-unpaid',
] as const;
export type AccountType = (typeof ACCOUNT_TYPES)[number];

const PAID_FEATURES = ['logo', 'widget_customisation', 'job_retention'] as const;
export const PLAN_FEATURES = [
  ...PAID_FEATURES,
  'advanced_reports',
  'mileage_export',
  'multi_driver_routing',
  'vehicle_checks',
] as const;
export type PlanFeature = (typeof PLAN_FEATURES)[number];

export const PLAN_LIMITS = [
  'vehicles',
  'jobs_per_day',
  'contacts',
  'users',
  'groups',
  'notifications_per_day',
] as const;
/** Null is unlimited. */
export type PlanLimits = Record<(typeof PLAN_LIMITS)[number], number | null>;

export const TRIAL_DAYS = 14;

const UNLIMITED: PlanLimits = {
  vehicles: null,
  jobs_per_day: null,
  contacts: null,
  users: null,
  groups: null,
  notifications_per_day: null,
};

const PLANS: Record<PlanId, { limits: PlanLimits; features: readonly PlanFeature[] }> = {
  free: {
    limits: { vehicles: 1, jobs_per_day: 10, contacts: 5, users: 1, groups: 5, notifications_per_day: 30 },
    features: [],
  },
  // Eleven users are the owner and ten sub-users.
  trial: {
    limits: { ...UNLIMITED, vehicles: 3, users: 11, notifications_per_day: 100 },
    features: PLAN_FEATURES,
  },
  pro: { limits: { ...UNLIMITED, groups: 5 }, features: PAID_FEATURES },
  advanced: { limits: UNLIMITED, features: PLAN_FEATURES },
};

export interface Subscription {
  plan: PlanId;
  endsAt: Date | null;
  /** Vehicles bought on a paid plan; null where nobody is billed. */
  vehicleCredits: number | null;
}

export interface Entitlements {
  plan: PlanId;
  accountType: AccountType;
  limits: PlanLimits;
  features: readonly PlanFeature[];
}

/** What an organisation may use now. An ended trial or subscription has the free plan's limits. */
export function entitlementsOf({ plan, endsAt, vehicleCredits }: Subscription, now: Date): Entitlements {
  if (plan === 'free') return { plan, accountType: 'legacy-unpaid', ...PLANS.free };
  if (endsAt && endsAt <= now) {
    return { plan: 'free', accountType: plan === 'trial' ? 'trial-ended' : 'churned', ...PLANS.free };
  }
  if (plan === 'trial') return { plan, accountType: 'trial', ...PLANS.trial };
  const { limits, features } = PLANS[plan];
  return { plan, accountType: 'paid', limits: { ...limits, vehicles: vehicleCredits }, features };
}
