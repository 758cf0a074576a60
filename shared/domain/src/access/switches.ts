import {
  type Grants,
  isAdministrator,
  isForContractors,
  type Permission,
  permissionsOf,
  type Role,
} from './permissions';

interface Switch {
  /** The first decides whether a role has the switch, and whether it is on. */
  permissions: readonly [Permission, ...Permission[]];
  /** On takes the permissions away. */
  denies?: boolean;
}

/** What an administrator turns on and off for a sub-user. One that denies follows, and beats, those that it covers. */
const SWITCHES = {
  add_job: { permissions: ['jobs.create', 'jobs.update'] },
  update_job_status: { permissions: ['jobs.update_status'] },
  manual_pod: { permissions: ['jobs.manual_pod'] },
  export_jobs: { permissions: ['jobs.export'] },
  delete_completed_job: { permissions: ['jobs.delete_completed'] },
  cannot_delete_job: { permissions: ['jobs.delete', 'jobs.delete_completed'], denies: true },
  manage_vehicles: { permissions: ['vehicles.update', 'vehicles.create', 'vehicles.delete'] },
  hide_vehicles: {
    permissions: ['vehicles.view', 'vehicles.update', 'vehicles.create', 'vehicles.delete'],
    denies: true,
  },
  vehicle_check: { permissions: ['vehicle_checks.view', 'vehicle_checks.manage'] },
  manage_contacts: { permissions: ['contacts.manage'] },
  export_contacts: { permissions: ['contacts.export'] },
  record_cod: { permissions: ['cod.record', 'cod.view', 'cod.statement'] },
  void_cod: { permissions: ['cod.void'] },
  manage_rates: { permissions: ['rate_cards.manage', 'invoices.view', 'invoices.manage'] },
} as const satisfies Record<string, Switch>;

export type SwitchName = keyof typeof SWITCHES;
export type Switches = Partial<Record<SwitchName, boolean>>;
export const SWITCH_NAMES = Object.keys(SWITCHES) as SwitchName[];

const switchNamed = (name: SwitchName): Switch => SWITCHES[name];

/** The switches that mean something for a role. Administrators have none. */
export function switchNamesOf(role: Role, { isContractor = false } = {}): SwitchName[] {
  if (isAdministrator(role)) return [];
  return SWITCH_NAMES.filter((name) => {
    const [first] = switchNamed(name).permissions;
    if (isContractor && !isForContractors(first)) return false;
    return permissionsOf(role, { [first]: true }).includes(first);
  });
}

/** How a member's switches stand; with no grants, how the role's start. */
export function switchesOf(role: Role, grants: Grants = {}): Switches {
  const held = permissionsOf(role, grants);
  return Object.fromEntries(
    switchNamesOf(role).map((name) => {
      const { permissions, denies = false } = switchNamed(name);
      return [name, held.includes(permissions[0]) !== denies];
    }),
  );
}

/** What to store. A switch that is left out, or is as the role starts, stores nothing. */
export function grantsOf(role: Role, switches: Switches): Grants {
  const usual = switchesOf(role);
  const grants: Grants = {};
  for (const name of switchNamesOf(role)) {
    const isOn = switches[name];
    if (isOn === undefined || isOn === usual[name]) continue;
    const { permissions, denies = false } = switchNamed(name);
    for (const permission of permissions) grants[permission] = isOn !== denies;
  }
  return grants;
}

/** The switches that ask for a right which the role can never hold. */
export function impossibleSwitches(role: Role, switches: Switches): SwitchName[] {
  const offered = switchNamesOf(role);
  return SWITCH_NAMES.filter((name) => {
    if (switches[name] === undefined || offered.includes(name)) return false;
    const wantsRight = switches[name] !== Boolean(switchNamed(name).denies);
    return wantsRight !== isAdministrator(role);
  });
}

/** Whether another switch that is on takes away what this one would give. */
export function isOverruled(name: SwitchName, switches: Switches): boolean {
  const [first] = switchNamed(name).permissions;
  return SWITCH_NAMES.some(
    (other) =>
      other !== name &&
      switches[other] &&
      switchNamed(other).denies &&
      switchNamed(other).permissions.includes(first),
  );
}
