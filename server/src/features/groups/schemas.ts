import { DATE_FORMATS } from '@kerbside/domain/dates/calendar-date';
import { checkField, isEmail } from '@kerbside/domain/fields/check-field';
import { JOB_FIELD_NAMES } from '@kerbside/domain/jobs/job-fields';
import {
  MAX_DO_DIGITS,
  MAX_DO_PREFIX_LENGTH,
  MAX_DO_START,
  MAX_IMPORT_COLUMNS,
  MAX_NAME_LENGTH,
  MAX_TRACKING_MESSAGE_LENGTH,
} from '@kerbside/domain/organisation/group-limits';
import { z } from 'zod';
import { pageQuerySchema } from '../../platform/http/paging';
import { idSchema } from '../../platform/ids';
import { message } from '../../platform/messages';
import { lineSchema, optionalTextSchema, textSchema } from '../organisation/text-schemas';

export const groupParamsSchema = z.object({ id: idSchema });
export const groupNameSchema = z.object({ name: lineSchema(MAX_NAME_LENGTH) });
export const groupOptionSchema = z.object({ id: z.string(), name: z.string() }).meta({ id: 'GroupOption' });

export const groupSearchSchema = pageQuerySchema.extend({
  query: textSchema(MAX_NAME_LENGTH).optional().describe('Part of the name'),
  sort: z.enum(['name', '-name']).default('name'),
});
export type GroupSearch = z.infer<typeof groupSearchSchema>;

const importColumnSchema = z.object({ header: lineSchema(MAX_NAME_LENGTH), field: z.enum(JOB_FIELD_NAMES) });

const importColumnsSchema = z
  .array(importColumnSchema)
  .max(MAX_IMPORT_COLUMNS)
  .superRefine((columns, context) => {
    columns.forEach(({ header, field }, index) => {
      const earlier = columns.slice(0, index);
      if (earlier.some((other) => other.header.toLowerCase() === header.toLowerCase()))
        context.addIssue({
          code: 'custom',
          path: [index, 'header'],
          message: message('groups.headerTwice', { header }),
        });
      if (earlier.some((other) => other.field === field))
        context.addIssue({ code: 'custom', path: [index, 'field'], message: message('groups.fieldTwice') });
    });
  });

const isPhone = (text: string) => !text.includes(';') && !checkField({ type: 'phones' }, text).problem;

export const groupChangeSchema = groupNameSchema
  .extend({
    date_format: z.enum(DATE_FORMATS).nullable(),
    import_columns: importColumnsSchema,
    do_auto: z.boolean(),
    do_prefix: textSchema(MAX_DO_PREFIX_LENGTH),
    do_digits: z.number().int().min(1).max(MAX_DO_DIGITS),
    do_start: z.number().int().min(1).max(MAX_DO_START),
    tracking_branded: z.boolean(),
    tracking_phone: optionalTextSchema(MAX_NAME_LENGTH).refine((text) => !text || isPhone(text), {
      error: () => message('organisation.invalidPhone'),
    }),
    tracking_email: optionalTextSchema(255).refine((text) => !text || isEmail(text), {
      error: () => message('accounts.invalidEmail'),
    }),
    tracking_message: optionalTextSchema(MAX_TRACKING_MESSAGE_LENGTH),
    returns_enabled: z.boolean(),
  })
  .partial();
export type GroupChange = z.infer<typeof groupChangeSchema>;

const text = z.string().nullable();
const user_count = z.number().int().describe('Users who are limited to it');

export const contractorGroupSchema = z
  .object({ id: z.string(), name: z.string(), user_count })
  .meta({ id: 'ContractorGroup' });

export const groupSchema = contractorGroupSchema
  .extend({
    logo_url: text,
    date_format: z.enum(DATE_FORMATS).nullable().describe("Of its files; null follows the organisation's"),
    import_columns: z.array(z.object({ header: z.string(), field: z.string() })),
    do_auto: z.boolean(),
    do_prefix: z.string(),
    do_digits: z.number().int(),
    do_start: z.number().int(),
    tracking_branded: z.boolean(),
    tracking_phone: text,
    tracking_email: text,
    tracking_message: text,
    returns_enabled: z.boolean(),
  })
  .meta({ id: 'Group' });
