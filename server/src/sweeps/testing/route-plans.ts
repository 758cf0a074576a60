import type { Aim } from './build-request';
import { draftPlanOf, ROUTE_START, spareDate } from './things';

export async function newPlanRequest(aim: Aim) {
  return { data: draftPlanOf(aim, await aim.thing('job'), await aim.thing('vehicle')) };
}

export async function planByNameRequest({ world, thing }: Aim) {
  const { name } = (await world.owner.api.get(`/vehicles/${await thing('vehicle')}`)).body.data;
  const depot_location = { address_lat: ROUTE_START.lat, address_lng: ROUTE_START.lng };
  return { data: { date: spareDate(world), vehicles: [name], depot_location } };
}

export async function routeLineRequest({ world, thing }: Aim) {
  const { routes } = (await world.owner.api.get(`/route_plans/${await thing('route_plan')}`)).body.data;
  return { data: { vehicle_id: routes[0].vehicle_id } };
}
