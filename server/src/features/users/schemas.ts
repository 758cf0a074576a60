import { HIDEABLE_FIELDS } from '@kerbside/domain/access/hideable-fields';
import { GIVEN_ROLES } from '@kerbside/domain/access/invitations';
import { ROLES } from '@kerbside/domain/access/permissions';
import { SWITCH_NAMES } from '@kerbside/domain/access/switches';
import {
  MAX_CONTRACTOR_GROUPS,
  MAX_GROUPS,
  MAX_NAME_LENGTH,
} from '@kerbside/domain/organisation/group-limits';
import { z } from 'zod';
import { pageQuerySchema } from '../../platform/http/paging';
import { idSchema } from '../../platform/ids';
import { message } from '../../platform/messages';
import { emailSchema } from '../accounts/schemas';
import { lineSchema, textSchema } from '../organisation/text-schemas';
import { DELIVERIES } from './tables';

export const idParamsSchema = z.object({ id: idSchema });

export const peopleSearchSchema = pageQuerySchema.extend({
  query: textSchema(MAX_NAME_LENGTH).default('').describe('Part of a name or an email address'),
});

const switchesSchema = z.partialRecord(z.enum(SWITCH_NAMES), z.boolean());
const once = (values: string[]) => [...new Set(values)];

const hideableSchema = z.string().refine((name) => HIDEABLE_FIELDS.includes(name), {
  error: ({ input }) => message('users.notHideable', { value: String(input).slice(0, 40) }),
});

export const accessChangeSchema = z
  .object({
    role: z.enum(GIVEN_ROLES),
    switches: switchesSchema.describe('Those left out stay as they are, or start afresh with a new role'),
    group_ids: z.array(idSchema).max(MAX_GROUPS).overwrite(once),
    contractor_group_ids: z.array(idSchema).max(MAX_CONTRACTOR_GROUPS).overwrite(once),
    hidden_fields: z.array(hideableSchema).max(HIDEABLE_FIELDS.length).overwrite(once),
  })
  .partial();
export type AccessChange = z.infer<typeof accessChangeSchema>;

export const newInvitationSchema = accessChangeSchema.extend({
  name: lineSchema(MAX_NAME_LENGTH),
  email: emailSchema.toLowerCase(),
  role: z.enum(GIVEN_ROLES),
});
export type NewInvitation = z.infer<typeof newInvitationSchema>;

const personSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z.enum(ROLES),
  switches: z.record(z.string(), z.boolean()),
  group_ids: z.array(z.string()),
  contractor_group_ids: z.array(z.string()),
  hidden_fields: z.array(z.string()),
});

export const apiKeySchema = z
  .object({ ending: z.string().nullable().describe('Its last characters'), created_at: z.iso.datetime() })
  .meta({ id: 'ApiKey' });

export const userSchema = personSchema
  .extend({ two_factor: z.boolean(), last_login_at: z.iso.datetime().nullable(), has_api_key: z.boolean() })
  .meta({ id: 'User' });

export const invitationSchema = personSchema
  .extend({ delivery: z.enum(DELIVERIES), expires_at: z.iso.datetime(), is_expired: z.boolean() })
  .meta({ id: 'Invitation' });
