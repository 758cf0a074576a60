import type { JobType } from '@kerbside/domain/jobs/job-status';
import type { WebhookSettings } from '../generated/endpoints';

export const WEBHOOK_PATH = '/integrations/webhook';
export const WEBHOOK_LOG_PATH = '/logs/webhooks';

/** Whose webhook it is; with neither, the organisation's. */
export interface WebhookOwner {
  type?: JobType;
  userId?: string;
}

export type WebhookValues = ReturnType<typeof toValues>;

export function toValues({ has_password, webhook_secret, gone_at, ...settings }: WebhookSettings) {
  return {
    ...settings,
    webhook_url: settings.webhook_url ?? '',
    webhook_username: settings.webhook_username ?? '',
    webhook_password: '',
  };
}

/** A blank password keeps the saved one, unless the username has gone too. */
export function toInput({ webhook_password, ...values }: WebhookValues) {
  return { ...values, webhook_password: webhook_password || (values.webhook_username ? undefined : null) };
}
