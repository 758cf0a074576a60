import { CHANNELS } from '@kerbside/domain/notifications/message-states';
import type { Template } from '@kerbside/domain/notifications/template';
import type { TFunction } from 'i18next';

export const hourLabel = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

export const channelsOf = ({ email_field, phone_field }: Pick<Template, 'email_field' | 'phone_field'>) =>
  CHANNELS.filter((channel) => (channel === 'email' ? email_field : phone_field));

export const daysBefore = (t: TFunction, count: number) => t('notifications.daysBefore', { count });

export function describeTrigger(t: TFunction, template: Template): string {
  const { trigger, events, reminder_days, reminder_hour, eta_hours } = template;
  if (trigger === 'eta') return t('notifications.hoursBefore', { count: eta_hours });
  if (trigger === 'reminder')
    return t('notifications.reminderAt', {
      day: daysBefore(t, reminder_days),
      time: hourLabel(reminder_hour),
    });
  return events.map((event) => t(`notifications.events.${event}`)).join(', ');
}

export function describeJobs(t: TFunction, template: Template): string {
  const { type, group_ids, reasons, job_types, service_types, only_with_note } = template;
  const jobs = t(`notifications.types.${type ?? 'all'}`);
  const count =
    [group_ids, reasons, job_types, service_types].filter(({ length }) => length > 0).length +
    Number(only_with_note);
  return count > 0 ? t('notifications.templates.filtered', { jobs, count }) : jobs;
}
