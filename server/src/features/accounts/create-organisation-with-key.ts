import { PLAN_IDS } from '@kerbside/domain/access/plans';
import { z } from 'zod';
import type { Services } from '../../platform/services';
import { createOrganisation } from '../credentials/organisations';
import { newApiKey } from '../users/api-keys';
import { readOptions } from './read-options';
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
  const options = readOptions(optionsSchema, input);
  const { email, password, 'time-zone': timeZone, ...organisation } = options;
  const apiKey = newApiKey();
  const [firstName = email] = email.split('@');
  const { organisationId } = await createOrganisation(services, {
    ...organisation,
    timeZone,
    owner: { email, firstName, lastName: '', password, apiKey },
  });
  return { organisation_id: organisationId, api_key: apiKey };
}
