import { PLAN_IDS } from '@kerbside/domain/access/plans';
import { z } from 'zod';
import { ApiError } from '../../platform/errors';
import { newSecret } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { createOrganisation } from '../credentials/organisations';
import {
  countrySchema,
  currencySchema,
  emailSchema,
  nameSchema,
  newPasswordSchema,
  timeZoneSchema,
} from './schemas';

const optionsSchema = z.object({
  name: nameSchema,
  email: emailSchema,
  password: newPasswordSchema,
  'time-zone': timeZoneSchema.optional(),
  plan: z.enum(PLAN_IDS).optional(),
  country: countrySchema.optional(),
  currency: currencySchema.optional(),
});

/** `kerbside org create`. The key is stored hashed, so this is the one time that it shows. */
export async function createOrganisationWithKey(services: Services, input: unknown) {
  const { data: options, error } = optionsSchema.safeParse(input, {
    error: (issue) => (issue.input === undefined ? message('accounts.optionRequired') : undefined),
  });
  if (error) {
    const lines = error.issues.map((issue) => `--${String(issue.path[0])}: ${issue.message}`);
    throw new ApiError('validation_failed', lines.join('\n'));
  }

  const { email, password, 'time-zone': timeZone, ...organisation } = options;
  const apiKey = `kb_${newSecret()}`;
  const [firstName = email] = email.split('@');
  const { organisationId } = await createOrganisation(services, {
    ...organisation,
    timeZone,
    owner: { email, firstName, lastName: '', password, apiKey },
  });
  return { organisation_id: organisationId, api_key: apiKey };
}
