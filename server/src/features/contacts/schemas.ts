import { CONTACT_FIELDS, MAX_CONTACTS_PER_ACTION } from '@kerbside/domain/contacts/contact-fields';
import { z } from 'zod';
import { inputShape, outputShape } from '../../platform/http/field-schemas';
import { pageQuerySchema } from '../../platform/http/paging';
import { idSchema } from '../../platform/ids';

export const contactSchema = z
  .object({ id: z.string(), ...outputShape(CONTACT_FIELDS), created_at: z.iso.datetime() })
  .meta({ id: 'Contact' });
export type ContactView = z.infer<typeof contactSchema>;

export const contactInputSchema = z.looseObject(inputShape(CONTACT_FIELDS)).meta({
  id: 'ContactFields',
  description: 'A new contact needs a name and an address. Other keys are ignored',
});

const SORTABLE = ['name', 'company_name', 'address', 'zone', 'group_name', 'created_at'] as const;

export const contactSearchSchema = pageQuerySchema.extend({
  query: z
    .string()
    .trim()
    .max(255)
    .optional()
    .describe('Words, each part of a name, company, phone, email, address, zone or account No.'),
  group_id: idSchema.optional(),
  sort: z.enum(SORTABLE.flatMap((name) => [name, `-${name}` as const])).default('name'),
});
export type ContactSearch = z.infer<typeof contactSearchSchema>;

export const contactIdsSchema = z.object({ ids: z.array(idSchema).min(1).max(MAX_CONTACTS_PER_ACTION) });
