import { JOB_TYPES, OUTCOMES } from '@kerbside/domain/jobs/job-status';
import { BLANK_TEMPLATE, type Template } from '@kerbside/domain/notifications/template';
import { z } from 'zod';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { message } from '../../../platform/messages';
import { defineSettings, readSettings } from '../../../platform/settings/settings';
import { addressListSchema } from '../route-kinds';

/** A template that is on, or a setting that acts as one. */
export interface Rule extends Template {
  id: string;
  since: Date;
}

const recipientsSchema = z.object({
  emails: addressListSchema,
  outcomes: z.array(z.enum(OUTCOMES)).max(OUTCOMES.length),
  attach_pod: z.boolean(),
});
const NOBODY = { emails: [], outcomes: [...OUTCOMES], attach_pod: true };

/** Who in the office hears of every outcome. */
export const recipientSettings = defineSettings({
  name: 'recipients',
  schema: z
    .object({ Delivery: recipientsSchema, Collection: recipientsSchema })
    .meta({ id: 'RecipientSettings' }),
  defaults: { Delivery: NOBODY, Collection: NOBODY },
});

/** Oldest first. */
export async function readTemplates(tx: TenantTransaction) {
  const rows = await tx.db.selectFrom('notification_templates').selectAll().orderBy('id').execute();
  return rows.map(({ id, content, enabled_at }) => ({
    ...BLANK_TEMPLATE,
    ...content,
    id,
    enabled: enabled_at !== null,
    since: enabled_at,
  }));
}

export async function readRules(tx: TenantTransaction): Promise<Rule[]> {
  const templates = await readTemplates(tx);
  const recipients = await readSettings(tx, recipientSettings);
  return [
    ...templates.flatMap(({ since, ...template }) => (since ? { ...template, since } : [])),
    ...JOB_TYPES.filter((type) => recipients[type].emails.length > 0).map((type): Rule => {
      const { emails, outcomes, attach_pod } = recipients[type];
      return {
        ...BLANK_TEMPLATE,
        id: `recipients of ${type}`,
        since: new Date(0),
        name: message(`notifications.recipients.${type}`),
        subject: message('notifications.recipients.subject'),
        body: message('notifications.recipients.body'),
        events: outcomes,
        email_field: 'listed',
        type,
        emails,
        attach_pod,
      };
    }),
  ];
}
