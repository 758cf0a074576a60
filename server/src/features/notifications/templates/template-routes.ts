import { z } from 'zod';
import { recordAudit } from '../../../platform/audit/record-audit';
import { invalidField, notFound } from '../../../platform/errors';
import { defineRoute } from '../../../platform/http/route';
import { idSchema } from '../../../platform/ids';
import { message } from '../../../platform/messages';
import { settingsRoutes } from '../../../platform/settings/settings-routes';
import { userCaller } from '../../credentials/user-caller';
import { checkAddresses } from '../addresses';
import { forAdministrators } from '../route-kinds';
import { templateSchema } from './check-template';
import { readTemplates, recipientSettings } from './rules';
import { saveTemplate } from './save-template';

const url = '/settings/notification_templates';
const params = z.object({ id: idSchema });
const body = z.object({ data: templateSchema.partial() });
const storedSchema = templateSchema.extend({ id: z.string() }).meta({ id: 'NotificationTemplate' });
const reply = z.object({ data: storedSchema });

export const templateRoutes = [
  defineRoute({
    ...forAdministrators,
    method: 'GET',
    url,
    operationId: 'listNotificationTemplates',
    summary: 'List the notification templates',
    reply: z.object({ data: z.array(storedSchema) }),
    handle: async ({ tx }) => ({ data: await readTemplates(tx) }),
  }),

  defineRoute({
    ...forAdministrators,
    method: 'POST',
    url,
    operationId: 'createNotificationTemplate',
    summary: 'Add a notification template, which is off unless it says otherwise',
    status: 201,
    body,
    reply,
    handle: async ({ tx, caller, body: { data } }) => ({ data: await saveTemplate(tx, caller, data) }),
  }),

  defineRoute({
    ...forAdministrators,
    method: 'PUT',
    url: `${url}/:id`,
    operationId: 'updateNotificationTemplate',
    summary: 'Change the fields of a template that are sent',
    params,
    body,
    reply,
    handle: async ({ tx, caller, params: { id }, body: { data } }) => ({
      data: await saveTemplate(tx, caller, data, id),
    }),
  }),

  defineRoute({
    ...forAdministrators,
    method: 'DELETE',
    url: `${url}/:id`,
    operationId: 'deleteNotificationTemplate',
    summary: 'Delete a template. Its messages that are still waiting are not sent',
    params,
    async handle({ tx, caller, params: { id } }) {
      await tx.lock('notification templates');
      const { content } = await tx.db
        .deleteFrom('notification_templates')
        .where('id', '=', id)
        .returning('content')
        .executeTakeFirstOrThrow(notFound);
      await recordAudit(tx, caller, { action: 'notification.deleted', subject: content.name });
    },
  }),

  ...settingsRoutes(recipientSettings, {
    url: '/settings/recipients',
    operation: 'RecipientSettings',
    caller: userCaller,
    async afterSave({ after }) {
      for (const { emails, outcomes } of Object.values(after)) {
        checkAddresses('email', 'emails', emails, null);
        if (emails.length > 0 && outcomes.length === 0)
          throw invalidField('outcomes', 'invalid', message('notifications.needs.events'));
      }
    },
  }),
];
