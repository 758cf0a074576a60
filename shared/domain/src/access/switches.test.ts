import { permissionsOf, ROLES } from './permissions';
import { grantsOf, impossibleSwitches, isOverruled, switchesOf, switchNamesOf } from './switches';

it('reads back every switch of every role as it was set, and moves no other', () => {
  for (const role of ROLES) {
    const usual = switchesOf(role);
    expect(grantsOf(role, usual)).toEqual({});
    for (const name of switchNamesOf(role)) {
      const flipped = { ...usual, [name]: !usual[name] };
      expect(switchesOf(role, grantsOf(role, flipped))).toEqual(flipped);
    }
  }
});

it('offers a Customer only what a Customer may be granted', () => {
  expect(switchNamesOf('customer')).toEqual(['add_job', 'export_jobs', 'export_contacts']);
  expect(
    impossibleSwitches('customer', {
      add_job: true,
      hide_vehicles: false,
      void_cod: true,
      manual_pod: false,
    }),
  ).toEqual(['hide_vehicles', 'void_cod']);
});

it('lets a switch that denies beat those that it covers', () => {
  const switches = {
    manage_vehicles: true,
    hide_vehicles: true,
    delete_completed_job: true,
    cannot_delete_job: true,
  };
  const held = permissionsOf('manager', grantsOf('manager', switches));
  expect(held.filter((permission) => /^vehicles\.|^jobs\.delete/.test(permission))).toEqual([]);
  expect(switchNamesOf('manager').filter((name) => isOverruled(name, switches))).toEqual([
    'delete_completed_job',
    'manage_vehicles',
  ]);
});

it('offers a contractor every switch but that of rates', () => {
  const offered = switchNamesOf('manager', { isContractor: true });
  expect(switchNamesOf('manager').filter((name) => !offered.includes(name))).toEqual(['manage_rates']);
});
