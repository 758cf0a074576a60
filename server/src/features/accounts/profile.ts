import { ROLES, toPermissionMap } from '@kerbside/domain/access/permissions';
import { ACCOUNT_TYPES, PLAN_FEATURES, PLAN_IDS, PLAN_LIMITS } from '@kerbside/domain/access/plans';
import { DATE_FORMATS } from '@kerbside/domain/dates/calendar-date';
import { JOB_FIELD_NAMES } from '@kerbside/domain/jobs/job-fields';
import { z } from 'zod';
import { defineRoute } from '../../platform/http/route';
import { userCaller } from '../credentials/user-caller';
import { canSeeField } from '../jobs/job-access';

const profileSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    first_name: z.string(),
    last_name: z.string(),
    email: z.string(),
    role: z.enum(ROLES),
    permissions: z.record(z.string(), z.record(z.string(), z.boolean())),
    plan: z.enum(PLAN_IDS),
    account_type: z.enum(ACCOUNT_TYPES),
    features: z.array(z.enum(PLAN_FEATURES)),
    limits: z.record(z.enum(PLAN_LIMITS), z.number().nullable()),
    enabled_job_fields: z.record(z.string(), z.boolean()),
    live_transport: z.enum(['websocket']),
    current_organization: z.object({
      id: z.string(),
      name: z.string(),
      time_zone: z.string(),
      date_format: z.enum(DATE_FORMATS),
      currency: z.string(),
      country: z.string().nullable(),
      is_demo: z.boolean(),
    }),
  })
  .meta({ id: 'Profile' });

export const profileRoute = defineRoute({
  method: 'GET',
  url: '/profile',
  operationId: 'getProfile',
  summary: 'The caller, their organisation, and what they may do',
  tag: 'Accounts',
  caller: userCaller,
  permission: null,
  feature: null,
  reply: z.object({ data: profileSchema }),
  async respond({ caller }) {
    const { organisation } = caller;
    return {
      data: {
        id: caller.id,
        name: caller.name,
        first_name: caller.firstName,
        last_name: caller.lastName,
        email: caller.email,
        role: caller.role,
        permissions: toPermissionMap(caller.permissions),
        plan: organisation.plan,
        account_type: organisation.accountType,
        features: [...organisation.features],
        limits: organisation.limits,
        enabled_job_fields: Object.fromEntries(
          JOB_FIELD_NAMES.map((name) => [name, canSeeField(caller, name)]),
        ),
        live_transport: 'websocket' as const,
        current_organization: {
          id: organisation.id,
          name: organisation.name,
          time_zone: organisation.timeZone,
          date_format: organisation.dateFormat,
          currency: organisation.currency,
          country: organisation.country,
          is_demo: organisation.isDemo,
        },
      },
    };
  },
});
