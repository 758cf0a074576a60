import { addSeconds } from '../../../platform/clock';
import { createGroup, updateGroup } from '../../groups/save-group';
import { updateOrganisation } from '../../organisation/update-organisation';
import { CLIENTS, CONTRACTOR } from '../made-up/clients';
import { makePhoneNumber } from '../made-up/orders';
import type { DemoStep } from './demo-step';

const SET_UP_SECONDS_AGO = 62 * 24 * 3600;

/** The organisation's own details, its clients and its contractor. */
export const addGroups: DemoStep = ({ at, now, owner, random, city, today }) =>
  at(addSeconds(now, -SET_UP_SECONDS_AGO), async (tx) => {
    await updateOrganisation(tx, owner, {
      address: `1 Example Yard, ${city.name}`,
      non_working_dates: [`${Number(today.slice(0, 4)) + 1}-01-01`],
    });
    for (const { name, prefix, message } of CLIENTS) {
      const id = await createGroup(tx, owner, 'groups', name);
      const brand = {
        tracking_branded: true,
        tracking_phone: makePhoneNumber(random, city),
        tracking_email: 'orders@example.com',
        tracking_message: message,
      };
      await updateGroup(tx, owner, 'groups', id, { do_auto: true, do_prefix: prefix, ...(message && brand) });
    }
    await createGroup(tx, owner, 'contractor_groups', CONTRACTOR.name);
  });
