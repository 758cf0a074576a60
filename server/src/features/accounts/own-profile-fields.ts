import { z } from 'zod';
import type { Config } from '../../config';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { UserActor } from '../credentials/read-actor';

const LEGACY_DASHBOARD_VERSION = 2;

/** The part of the profile that is the user's own, whichever organisation they are in. */
export const ownProfileShape = {
  username: z.string().nullable(),
  bio: z.string().nullable(),
  image: z.string().nullable(),
  legacy: z.boolean().describe('The account type is one of the legacy ones'),
  is_staff: z.boolean().describe("A verified address at the operator's domain"),
  dashboard_version: z.number(),
  legacy_dashboard_url: z.string().nullable().describe('Where this user works instead, if anywhere'),
  live_chat_url: z.string().nullable(),
  elasticroute_url: z
    .string()
    .nullable()
    .describe("Where to sign in to the operator's outside routing service"),
};

export async function readOwnProfileFields(
  tx: TenantTransaction,
  config: Config,
  { id, email, organisation }: UserActor,
) {
  const { staffEmailDomain, legacyDashboardUrl, liveChatUrl, elasticrouteUrl } = config;
  const { username, bio, image, dashboard_version, is_email_verified } = await tx.db
    .selectFrom('users')
    .select(['username', 'bio', 'image', 'dashboard_version', 'is_email_verified'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const is_staff = is_email_verified && email.split('@').at(-1) === staffEmailDomain;
  // Staff look after both dashboards, so they are never turned away from this one.
  const usesLegacyDashboard = dashboard_version === LEGACY_DASHBOARD_VERSION && !is_staff;
  return {
    username,
    bio,
    image,
    legacy: organisation.accountType.startsWith('legacy'),
    is_staff,
    dashboard_version,
    legacy_dashboard_url: usesLegacyDashboard ? legacyDashboardUrl : null,
    live_chat_url: organisation.isDemo ? null : liveChatUrl,
    elasticroute_url: organisation.isDemo ? null : elasticrouteUrl,
  };
}
