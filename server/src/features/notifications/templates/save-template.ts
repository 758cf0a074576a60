import { BLANK_TEMPLATE, MAX_TEMPLATES, type Template } from '@kerbside/domain/notifications/template';
import type { Actor } from '../../../platform/actor';
import { changesBetween, recordAudit } from '../../../platform/audit/record-audit';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { invalidField, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { message } from '../../../platform/messages';
import { readSettings } from '../../../platform/settings/settings';
import { gatewaySettings } from '../gateway/gateway-settings';
import { checkNewIds } from '../route-kinds';
import { checkTemplate } from './check-template';
import { readTemplates } from './rules';

/** Changes the fields given. Without an id it makes a template. */
export async function saveTemplate(
  tx: TenantTransaction,
  actor: Actor,
  change: Partial<Template>,
  id?: string,
) {
  await tx.lock('notification templates');
  const all = await readTemplates(tx);
  const stored = all.find((template) => template.id === id);
  if (id && !stored) throw notFound();
  if (!id && all.length >= MAX_TEMPLATES)
    throw invalidField(
      'name',
      'too_many',
      message('notifications.tooManyTemplates', { limit: MAX_TEMPLATES }),
    );

  const { id: templateId, since, ...before } = stored ?? { ...BLANK_TEMPLATE, id: newId(), since: null };
  const { sender } = await readSettings(tx, gatewaySettings);
  // Whatever else has changed around it, a template can always be switched off.
  const isOnlySwitchedOff = stored && change.enabled === false && Object.keys(change).length === 1;
  const after = isOnlySwitchedOff
    ? { ...before, ...change }
    : checkTemplate({ ...before, ...change }, actor.organisation, sender);
  await checkNewIds(tx, 'groups', 'group_ids', { before: before.group_ids, after: after.group_ids });

  const { enabled, ...content } = after;
  // A reminder that is moved to an hour already past must not go at once.
  const isRetimed = (['trigger', 'reminder_days', 'reminder_hour'] as const).some(
    (key) => before[key] !== after[key],
  );
  const row = {
    content: JSON.stringify(content),
    enabled_at: enabled ? (!isRetimed && since) || tx.now : null,
  };
  await tx.db
    .insertInto('notification_templates')
    .values({ id: templateId, ...row })
    .onConflict((conflict) => conflict.columns(['organisation_id', 'id']).doUpdateSet(row))
    .execute();
  await recordAudit(tx, actor, {
    action: stored ? 'notification.changed' : 'notification.created',
    subject: after.name,
    changes: changesBetween(before, after),
  });
  return { ...after, id: templateId };
}
