import { createContact } from '../../contacts/save-contact';
import type { DemoStep } from './demo-step';

const CONTACTS = 24;
const NOTES = ['Regular weekly order', 'Prefers mornings', 'Pays by card', 'Closed at lunchtime'];

/** The address book holds some of yesterday's and earlier recipients, each name once. */
export const addContacts: DemoStep = ({ at, now, owner, random, today }) =>
  at(now, async (tx) => {
    const recipients = await tx.db
      .selectFrom('jobs')
      .distinctOn('deliver_to_collect_from')
      .select(['deliver_to_collect_from as name', 'company_name', 'phone_number', 'notify_email', 'group_id'])
      .select(['address', 'city', 'zone', 'address_lat', 'address_lng', 'instructions', 'time_window'])
      .where('date', '<', today)
      .where('deliver_to_collect_from', 'is not', null)
      .orderBy('deliver_to_collect_from')
      .orderBy('do_number')
      .execute();
    const stride = Math.ceil(recipients.length / CONTACTS);
    for (const recipient of recipients.filter((_, index) => index % stride === 0))
      await createContact(tx, owner, { ...recipient, notes: random.chance(0.3) ? random.pick(NOTES) : null });
  });
