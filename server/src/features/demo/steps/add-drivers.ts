import { pairByKerbsideId } from '../../driver/devices/pairing';
import { registerPhone } from '../simulation/driver-api';
import { takeTurn } from '../simulation/take-turn';
import { readWorkingVans } from './add-vans';
import type { DemoStep } from './demo-step';

/** Gives each working van a simulated phone, at its last proof, and sends it off to its next stop. */
export const addDrivers: DemoStep = async (context) => {
  const { app, services, at, now, owner, city } = context;
  const organisationId = owner.organisation.id;

  for (const van of await readWorkingVans(context)) {
    const { kerbside_id, secret } = await registerPhone(app, organisationId);
    await at(now, async (tx) => {
      await pairByKerbsideId(tx, van.id, kerbside_id);
      const last = await tx.db
        .selectFrom('proofs')
        .select(['lat', 'lng'])
        .where('actor_id', '=', van.id)
        .orderBy('happened_at', 'desc')
        .limit(1)
        .executeTakeFirst();
      const place = { lat: last?.lat ?? city.depot.lat, lng: last?.lng ?? city.depot.lng };
      await tx.db
        .insertInto('demo_phones')
        .values({ vehicle_id: van.id, secret, ...place, moved_at: now })
        .execute();
    });
  }

  const demo = { depot_lat: city.depot.lat, depot_lng: city.depot.lng, next_turn_at: now };
  await at(now, (tx) => tx.db.insertInto('demos').values(demo).execute());
  await takeTurn({ app, services, organisationId });
};
