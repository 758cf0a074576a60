import { addSeconds } from '../../../platform/clock';
import { undeletedVehicles } from '../../vehicles/find-vehicles';
import { createVehicle } from '../../vehicles/save-vehicle';
import { makePhoneNumber } from '../made-up/orders';
import type { DemoContext, DemoStep } from './demo-step';

const WORKING_VANS = ['Van 1', 'Van 2', 'Van 3', 'Van 4', 'Van 5'];
/** It has no round and no simulated driver. */
const SPARE_VAN = 'Your phone';
const FLEET_AGE_SECONDS = 60 * 24 * 3600;

export interface DemoVan {
  id: string;
  name: string;
}

export const addVans: DemoStep = ({ at, now, owner, random, city }) =>
  at(addSeconds(now, -FLEET_AGE_SECONDS), async (tx) => {
    for (const name of WORKING_VANS)
      await createVehicle(tx, owner, {
        name,
        capacity_kg: 600,
        mobile_number: makePhoneNumber(random, city),
      });
    await createVehicle(tx, owner, { name: SPARE_VAN });
  });

export function readWorkingVans({ at, now }: DemoContext): Promise<DemoVan[]> {
  return at(now, (tx) =>
    undeletedVehicles(tx).select(['id', 'name']).where('name', 'in', WORKING_VANS).orderBy('name').execute(),
  );
}
