import type { Template } from '@kerbside/domain/notifications/template';
import { saveSettings } from '../../../platform/settings/settings';
import { alertSettings } from '../../notifications/alerts/alert-settings';
import { draftNotices } from '../../notifications/notices/draft-notices';
import { optOut } from '../../notifications/opt-outs/opt-outs';
import { queueMessages } from '../../notifications/outbox/queue-messages';
import { saveTemplate } from '../../notifications/templates/save-template';
import type { DemoStep } from './demo-step';

const LOGGED_JOBS = 8;

const ON_ITS_WAY: Partial<Template> = {
  name: 'On its way',
  events: ['head_to_delivery'],
  subject: 'Your {{ kind }} {{ do_number }} is next',
  body: 'Hello {{ recipient }},\n\nOur driver is on the way to {{ address }}.',
  phone_field: 'phone_number',
  sms_body: '{{ sender }}: your {{ kind }} is next.',
};
const DONE: Partial<Template> = {
  name: 'Completed, with proof',
  events: ['completed', 'completed_partial'],
  subject: 'Your {{ kind }} {{ do_number }} is complete',
  body: 'Hello {{ recipient }},\n\nWe finished your {{ kind }} on {{ pod_at }}. The proof is attached.',
  attach_pod: true,
  phone_field: 'phone_number',
  sms_body: '{{ sender }}: your {{ kind }} is complete.',
};
const REMINDER: Partial<Template> = {
  name: 'Reminder the day before',
  trigger: 'reminder',
  subject: 'Your {{ kind }} is tomorrow',
  body: 'Hello {{ recipient }},\n\nWe will be at {{ address }} on {{ date }}.',
};

/** The log fills as the simulated drivers work. Every message in it is held back, as a demo sends nothing. */
export const addNotifications: DemoStep = ({ services, owner, today }) =>
  // On the real clock, so that the made-up history is all from before the templates were switched on.
  services.inTenant(owner.organisation.id, async (tx) => {
    await saveTemplate(tx, owner, { ...ON_ITS_WAY, enabled: true });
    const rule = { ...(await saveTemplate(tx, owner, { ...DONE, enabled: true })), since: tx.now };
    await saveTemplate(tx, owner, REMINDER);
    await saveSettings(tx, owner, alertSettings, {
      ...alertSettings.defaults,
      kinds: ['speeding', 'geofence_entered'],
      emails: ['office@example.com'],
    });
    await optOut(tx, 'no.more.mail@example.com', 'link');
    const jobs = await tx.db
      .selectFrom('jobs')
      .select('id')
      .where('date', '=', today)
      .where('status', '=', 'completed')
      .orderBy('pod_at', 'desc')
      .limit(LOGGED_JOBS)
      .execute();
    const occasions = new Map(
      jobs.map(({ id }) => [id, { topic: 'completed' as const, happenedAt: tx.now }]),
    );
    const drafts = await draftNotices(tx, services, owner.organisation, { rule, occasions });
    await queueMessages(
      tx,
      drafts.map((draft) => ({ ...draft, status: 'dropped', reason: 'demo' })),
    );
  });
