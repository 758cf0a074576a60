import { HIDEABLE_FIELDS } from '@kerbside/domain/access/hideable-fields';
import { PERMISSIONS, type Role } from '@kerbside/domain/access/permissions';
import { openSession } from '../../features/credentials/sessions';
import { type ApiClient, createApiClient } from '../../testing/api-client';
import type { TestOrganisation, useTestServer } from '../../testing/test-server';
import { MARKERS, type Side } from './markers';

export interface Member {
  label: string;
  id: string;
  role: Role;
  hasAllGrants: boolean;
  /** What keeps them from the other side's work. */
  limit: 'group' | 'contractor' | null;
  token: string;
  api: ApiClient;
}

type Server = ReturnType<typeof useTestServer>;
export type World = Awaited<ReturnType<typeof createWorld>>;

const SUB_USERS = ['manager', 'dispatcher', 'support', 'customer'] as const;
const ALL_GRANTS = Object.fromEntries(PERMISSIONS.map((permission) => [permission, true]));

async function signIn(
  server: Server,
  { id: organisationId }: TestOrganisation,
  member: Omit<Member, 'token' | 'api'>,
) {
  const { token } = await openSession(server.services, { userId: member.id, organisationId });
  return { ...member, token, api: createApiClient(server.url, { authorization: `Bearer ${token}` }) };
}

async function ownerOf(server: Server, organisation: TestOrganisation, label: string): Promise<Member> {
  const { id } = await organisation.ownerActor();
  return signIn(server, organisation, { label, id, role: 'owner', hasAllGrants: false, limit: null });
}

/**
 * An organisation whose work has two sides, each a group and a contractor group, with every role limited to the
 * own side, both as it starts and with all that it can be granted. Beside it, a second organisation.
 */
export async function createWorld(server: Server) {
  const organisation = await server.newOrganisation({ country: 'GB' });
  await organisation.api.put(`/organizations/${organisation.id}`, { data: { name: MARKERS.organisation } });
  const addSide = async (name: string, carrier: string) => ({
    group_id: await organisation.addGroup(`${MARKERS.organisation} ${name}`),
    contractor_group_id: await organisation.addGroup(
      `${MARKERS.organisation} ${MARKERS.hiddenText} ${carrier}`,
      'contractor_groups',
    ),
  });
  const sides: Record<Side, Awaited<ReturnType<typeof addSide>>> = {
    own: await addSide('own', 'vans'),
    other: await addSide(MARKERS.otherGroup, 'bikes'),
  };

  async function addMember(label: string, role: Role, limit: Member['limit'], hasAllGrants = false) {
    const { id } = await organisation.addMember({
      role,
      grants: hasAllGrants ? ALL_GRANTS : {},
      group_ids: limit === 'group' ? [sides.own.group_id] : [],
      contractor_group_ids: limit === 'contractor' ? [sides.own.contractor_group_id] : [],
      hidden_fields: role === 'customer' ? [...HIDEABLE_FIELDS] : [],
    });
    return signIn(server, organisation, { label, id, role, hasAllGrants, limit });
  }

  const owner = await ownerOf(server, organisation, 'owner');
  const members: Member[] = [owner, await addMember('super_admin', 'super_admin', null)];
  for (const role of SUB_USERS)
    members.push(
      await addMember(role, role, 'group'),
      await addMember(`granted ${role}`, role, 'group', true),
    );
  members.push(await addMember('contractor', 'manager', 'contractor', true));

  return {
    server,
    organisation,
    sides,
    owner,
    members,
    stranger: await ownerOf(server, await server.newOrganisation(), 'second organisation'),
    /** The day of the planted work. */
    date: server.services.clock().toISOString().slice(0, 10),
    /** The id of everything that has been made for each side. */
    ids: { own: new Set<string>(), other: new Set<string>() },
  };
}
