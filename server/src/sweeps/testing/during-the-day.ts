import type { Aim } from './build-request';
import { spareDate, uniqueText } from './things';

export const DEPOT_PLACE = { address: 'Swept', address_lat: 51.5, address_lng: -0.1 };

export const newDepotsRequest = () => ({ data: [{ name: uniqueText('Swept'), ...DEPOT_PLACE }] });

export async function namedDepotsRequest({ world, thing }: Aim) {
  const id = await thing('depot');
  const depots: { id: string; name: string }[] = (await world.owner.api.get('/depots')).body.data;
  return { data: [{ name: depots.find((depot) => depot.id === id)?.name, data: DEPOT_PLACE }] };
}

export async function replanPreviewRequest({ world, thing }: Aim) {
  return {
    data: {
      date: spareDate(world),
      hand_over: 'van',
      strategy: 'spare',
      vehicle_ids: [await thing('vehicle')],
    },
  };
}

export async function replanRequest({ world, thing }: Aim) {
  const { api } = world.owner;
  const date = spareDate(world);
  const { name } = (await api.get(`/vehicles/${await thing('cashVehicle')}`)).body.data;
  const jobs: { id: string }[] = (await api.post('/jobs/search', { data: { date, vehicles: [{ name }] } }))
    .body.data;
  const rounds = [{ vehicle_id: await thing('vehicle'), job_ids: jobs.map(({ id }) => id) }];
  return { data: { date, hand_over: 'van', rounds } };
}
