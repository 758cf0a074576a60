import type { Template } from '@kerbside/domain/notifications/template';
import { toAddresses } from '../address-list-field';

/** As the inputs hold it: a select's number is text, null is empty, and a list of addresses is lines. */
export function toValues(template: Template) {
  return {
    ...template,
    reminder_days: String(template.reminder_days),
    reminder_hour: String(template.reminder_hour),
    eta_hours: String(template.eta_hours),
    start_time: template.start_time ?? '',
    end_time: template.end_time ?? '',
    type: template.type ?? ('' as const),
    email_field: template.email_field ?? ('' as const),
    phone_field: template.phone_field ?? ('' as const),
    attach_photos: template.attach_photos ?? ('' as const),
    emails: template.emails.join('\n'),
    phones: template.phones.join('\n'),
  };
}

export type TemplateValues = ReturnType<typeof toValues>;

export function toTemplate(values: TemplateValues): Template {
  return {
    ...values,
    reminder_days: Number(values.reminder_days),
    reminder_hour: Number(values.reminder_hour),
    eta_hours: Number(values.eta_hours),
    start_time: values.start_time || null,
    end_time: values.end_time || null,
    type: values.type || null,
    email_field: values.email_field || null,
    phone_field: values.phone_field || null,
    attach_photos: values.attach_photos || null,
    emails: toAddresses(values.emails),
    phones: toAddresses(values.phones),
  };
}
