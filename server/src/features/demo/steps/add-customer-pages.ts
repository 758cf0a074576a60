import { saveSettings } from '../../../platform/settings/settings';
import { contactlessSettings } from '../../contactless/schemas';
import { updateGroup } from '../../groups/save-group';
import { trackingSettings } from '../../tracking/tracking-settings';
import type { DemoStep } from './demo-step';

/** Switches on what is off by default, so that a delivered parcel's page offers its return. */
export const addCustomerPages: DemoStep = ({ at, now, owner }) =>
  at(now, async (tx) => {
    await saveSettings(tx, owner, trackingSettings, {
      message: 'Your number is in the message that confirmed your order.',
    });
    await saveSettings(tx, owner, contactlessSettings, {
      deliveries: true,
      collections: true,
      statement: 'I confirm that the goods listed changed hands in good condition.',
    });
    const branded = await tx.db
      .selectFrom('groups')
      .select('id')
      .where('tracking_branded', '=', true)
      .execute();
    for (const { id } of branded) await updateGroup(tx, owner, 'groups', id, { returns_enabled: true });
  });
