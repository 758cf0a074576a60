import type { GivenRole } from '@kerbside/domain/access/invitations';
import { addSeconds } from '../../../platform/clock';
import { createUser } from '../../credentials/members';
import { issueApiKey } from '../../users/api-keys';
import { updateMember } from '../../users/change-member';
import { acceptInvitation } from '../../users/invitations/accept-invitation';
import { invite } from '../../users/invitations/invite';
import { CLIENTS, CONTRACTOR } from '../made-up/clients';
import type { DemoStep } from './demo-step';

const DAY_SECONDS = 24 * 3600;
const [grocer, florist] = CLIENTS;

interface Colleague {
  firstName: string;
  lastName: string;
  role: GivenRole;
  groups?: string[];
}

const COLLEAGUES: Colleague[] = [
  { firstName: 'Alex', lastName: 'Example', role: 'super_admin' },
  { firstName: 'Maya', lastName: 'Sample', role: 'manager', groups: [grocer.name, florist.name] },
  { firstName: 'Dani', lastName: 'Specimen', role: 'dispatcher' },
  { firstName: 'Kofi', lastName: 'Pretend', role: 'dispatcher', groups: [CONTRACTOR.name] },
  { firstName: 'Sana', lastName: 'Madeup', role: 'support' },
  { firstName: 'Cleo', lastName: 'Fictional', role: 'customer', groups: [grocer.name] },
];

/** A user of each role, none of whom has a password, and one who has yet to accept. */
export const addUsers: DemoStep = async ({ at, now, owner, services, random }) => {
  // Addresses are unique across the installation, which may hold many demos.
  const addressOf = (name: string) => `${name.toLowerCase()}.${owner.organisation.id.slice(-6)}@example.com`;

  for (const [index, { groups = [], role, ...person }] of COLLEAGUES.entries()) {
    await at(addSeconds(now, (index * 7 - 58) * DAY_SECONDS), async (tx) => {
      const idsIn = async (table: 'groups' | 'contractor_groups') =>
        (await tx.db.selectFrom(table).select(['id', 'name']).execute()).flatMap(({ id, name }) =>
          groups.includes(name) ? id : [],
        );
      const email = addressOf(person.firstName);
      const invitation = await invite(
        { tx, caller: owner, services },
        {
          name: `${person.firstName} ${person.lastName}`,
          email,
          role,
          group_ids: await idsIn('groups'),
          contractor_group_ids: await idsIn('contractor_groups'),
          hidden_fields: ['assign_to', 'driver_mobile_number', 'job_fee', 'remarks'],
        },
      );
      const id = await acceptInvitation(tx, invitation, () =>
        createUser(tx, { ...person, email, passwordHash: null }),
      );
      const last_login_at = addSeconds(now, -random.between(600, 3 * DAY_SECONDS));
      await tx.db.updateTable('memberships').set({ last_login_at }).where('user_id', '=', id).execute();
      if (role !== 'customer') return;
      await updateMember(tx, owner, id, { switches: { add_job: true, export_jobs: true } });
      await issueApiKey(tx, owner, id);
    });
  }
  await at(addSeconds(now, -DAY_SECONDS), (tx) =>
    invite(
      { tx, caller: owner, services },
      { name: 'Ivo Notreal', email: addressOf('Ivo'), role: 'dispatcher' },
    ),
  );
};
