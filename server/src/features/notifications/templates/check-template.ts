import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { NOTICE_EVENTS } from '@kerbside/domain/notifications/job-notices';
import { isSenderId } from '@kerbside/domain/notifications/sms-providers';
import {
  EMAIL_FIELDS,
  MAX_ETA_HOURS,
  MAX_NAME_LENGTH,
  MAX_REMINDER_DAYS,
  PHONE_FIELDS,
  PHOTO_FORMATS,
  TEXT_LIMITS,
  type Template,
  type TemplateText,
  TRIGGERS,
} from '@kerbside/domain/notifications/template';
import { MAX_GROUPS } from '@kerbside/domain/organisation/group-limits';
import { z } from 'zod';
import type { Organisation } from '../../../platform/actor';
import { type FieldError, invalidFields } from '../../../platform/errors';
import { idSchema } from '../../../platform/ids';
import { type MessageKey, message } from '../../../platform/messages';
import { lineSchema, textSchema } from '../../organisation/text-schemas';
import { checkAddress, checkAddresses } from '../addresses';
import { addressListSchema, addressSchema } from '../route-kinds';
import { compileText, TextError } from './compile-text';

const MAX_FILTER_VALUES = 50;

const time = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/)
  .nullable();
const words = z.array(lineSchema(255)).max(MAX_FILTER_VALUES);

export const templateSchema = z.object({
  name: textSchema(MAX_NAME_LENGTH),
  enabled: z.boolean(),
  trigger: z.enum(TRIGGERS),
  events: z.array(z.enum(NOTICE_EVENTS)).max(NOTICE_EVENTS.length),
  reminder_days: z.int().min(0).max(MAX_REMINDER_DAYS),
  reminder_hour: z.int().min(0).max(23),
  eta_hours: z.int().min(1).max(MAX_ETA_HOURS),
  start_time: time,
  end_time: time,
  type: z.enum(JOB_TYPES).nullable(),
  group_ids: z.array(idSchema).max(MAX_GROUPS),
  reasons: words,
  job_types: words,
  service_types: words,
  only_with_note: z.boolean(),
  tracking_link: z.boolean(),
  email_field: z.enum(EMAIL_FIELDS).nullable(),
  emails: addressListSchema,
  sender_name: textSchema(100),
  reply_to: addressSchema,
  subject: textSchema(TEXT_LIMITS.subject),
  body: textSchema(TEXT_LIMITS.body),
  signature: textSchema(TEXT_LIMITS.signature),
  attach_pod: z.boolean(),
  attach_photos: z.enum(PHOTO_FORMATS).nullable(),
  phone_field: z.enum(PHONE_FIELDS).nullable(),
  phones: addressListSchema,
  sms_sender: textSchema(40),
  sms_body: textSchema(TEXT_LIMITS.sms_body),
  dlt_template: textSchema(40),
}) satisfies z.ZodType<Template>;

function textErrors(template: Template): FieldError[] {
  return (Object.keys(TEXT_LIMITS) as TemplateText[]).flatMap((field) => {
    try {
      compileText(template[field]);
      return [];
    } catch (error) {
      if (!(error instanceof TextError)) throw error;
      return { field, codes: ['invalid'], message: error.message };
    }
  });
}

/** Enough for a preview or a test. */
export function checkWording(template: Template, { country }: Organisation): Template {
  const errors = textErrors(template);
  if (template.sms_sender && !isSenderId(template.sms_sender))
    errors.push({ field: 'sms_sender', codes: ['invalid'], message: message('notifications.badSender') });
  if (errors.length > 0) throw invalidFields(errors);
  return {
    ...template,
    emails: checkAddresses('email', 'emails', template.emails, country),
    phones: checkAddresses('sms', 'phones', template.phones, country),
    reply_to: template.reply_to && checkAddress('email', 'reply_to', template.reply_to, country),
  };
}

/** `gatewaySender` stands in where the template names no sender ID. */
export function checkTemplate(given: Template, organisation: Organisation, gatewaySender: string): Template {
  const template = checkWording(given, organisation);
  const { email_field, phone_field, start_time, end_time } = template;
  const lacksSender = organisation.country === 'SG' && !template.sms_sender && !gatewaySender;
  const faults: [keyof Template, unknown, MessageKey][] = [
    ['name', !template.name, 'notifications.needs.name'],
    ['events', template.trigger === 'events' && template.events.length === 0, 'notifications.needs.events'],
    [
      'end_time',
      !start_time !== !end_time || (start_time && start_time === end_time),
      'notifications.needs.window',
    ],
    ['email_field', !email_field && !phone_field, 'notifications.needs.channel'],
    ['emails', email_field === 'listed' && template.emails.length === 0, 'notifications.needs.recipient'],
    ['subject', email_field && !template.subject, 'notifications.needs.subject'],
    ['body', email_field && !template.body, 'notifications.needs.body'],
    ['phones', phone_field === 'listed' && template.phones.length === 0, 'notifications.needs.recipient'],
    ['sms_body', phone_field && !template.sms_body, 'notifications.needs.body'],
    ['sms_sender', phone_field && lacksSender, 'notifications.needs.singaporeSender'],
  ];
  const errors = faults.flatMap(([field, isWrong, key]) =>
    isWrong ? { field, codes: ['invalid'], message: message(key) } : [],
  );
  if (errors.length > 0) throw invalidFields(errors);
  return template;
}
