import { type Grants, isAdministrator, type Role } from '@kerbside/domain/access/permissions';
import { grantsOf, impossibleSwitches, switchesOf } from '@kerbside/domain/access/switches';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { invalidField } from '../../platform/errors';
import { domainText, message } from '../../platform/messages';
import type { GroupTable } from '../groups/tables';
import type { AccessChange } from './schemas';

/** What a member may do and see, as a membership or an invitation stores it. */
export interface Access<Of extends Role = Role> {
  role: Of;
  grants: Grants;
  group_ids: string[];
  contractor_group_ids: string[];
  hidden_fields: string[];
}

export const NO_LIMITS = { grants: {}, group_ids: [], contractor_group_ids: [], hidden_fields: [] };

async function namesOf(tx: TenantTransaction, table: GroupTable, ids: string[]): Promise<string[]> {
  const rows = await tx.db
    .selectFrom(table)
    .select('name')
    .where('id', '=', anyOf(ids))
    .orderBy('name')
    .execute();
  return rows.map(({ name }) => name);
}

/** Applies a change and checks the whole. What the role has no use for is dropped. Hold the access lock. */
export async function changeAccess<Of extends Role>(
  tx: TenantTransaction,
  before: Access,
  { switches = {}, ...change }: Omit<AccessChange, 'role'> & { role: Of },
): Promise<Access<Of>> {
  const { role, group_ids, contractor_group_ids, hidden_fields } = { ...before, ...change };
  const [impossible] = impossibleSwitches(role, switches);
  if (impossible) {
    const words = {
      role: domainText(`domain:roles.${role}`),
      label: domainText(`domain:switches.${impossible}`),
    };
    throw invalidField(`switches.${impossible}`, 'invalid', message('users.switchNotForRole', words));
  }
  if (isAdministrator(role)) return { ...NO_LIMITS, role };

  if (role === 'customer' && group_ids.length === 0)
    throw invalidField('group_ids', 'cannot be blank', message('users.customerNeedsGroup'));
  if ((await namesOf(tx, 'groups', group_ids)).length < group_ids.length)
    throw invalidField('group_ids', 'not_found', message('users.groupMissing'));
  if ((await namesOf(tx, 'contractor_groups', contractor_group_ids)).length < contractor_group_ids.length)
    throw invalidField('contractor_group_ids', 'not_found', message('users.groupMissing'));

  return {
    role,
    grants: grantsOf(role, { ...(role === before.role && switchesOf(role, before.grants)), ...switches }),
    group_ids,
    contractor_group_ids,
    hidden_fields: role === 'customer' ? hidden_fields : [],
  };
}

export function viewAccess({ role, grants, group_ids, contractor_group_ids, hidden_fields }: Access) {
  return { role, switches: switchesOf(role, grants), group_ids, contractor_group_ids, hidden_fields };
}

const unlessEmpty = (values: string[]) => (values.length > 0 ? values : undefined);

/** For the audit log, which must still make sense when a group has gone. Switches are those that are on. */
export async function describeAccess(tx: TenantTransaction, access: Access) {
  const switches = Object.entries(switchesOf(access.role, access.grants));
  return {
    role: access.role,
    switches: unlessEmpty(switches.flatMap(([name, isOn]) => (isOn ? name : []))),
    groups: unlessEmpty(await namesOf(tx, 'groups', access.group_ids)),
    contractor_groups: unlessEmpty(await namesOf(tx, 'contractor_groups', access.contractor_group_ids)),
    hidden_fields: unlessEmpty(access.hidden_fields.toSorted()),
  };
}
