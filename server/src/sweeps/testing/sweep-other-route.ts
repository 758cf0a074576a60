import { expect } from 'vitest';
import { newPhone } from '../../features/driver/testing/test-phone';
import type { Route } from '../../platform/http/route';
import { buildRequest } from './build-request';
import type { Sweep } from './create-sweep';
import { RECIPES } from './recipes';
import { nameOf, PUBLIC_ROUTES } from './role-table';
import { makeVehicle } from './things';

const REFUSALS = ['unauthorized', 'not_found'];

/** A route that is open to all is so on purpose, and tells nobody anything of an organisation. */
export async function sweepPublicRoute(sweep: Sweep, route: Route): Promise<void> {
  const { owner, server } = sweep.world;
  expect(nameOf(route)).toMatch(PUBLIC_ROUTES);
  const request = await buildRequest(route, sweep.atKept('own', owner));
  const { outcome, leaks, said } = await sweep.call(route, request, server.anonymous, null);
  expect.soft(outcome, said).not.toBe('internal_error');
  expect.soft(leaks).toEqual([]);
}

/** A route for a phone, a tracker or a link's holder lets its own credential in, and no user's in its place. */
export async function sweepHolderRoute(sweep: Sweep, route: Route): Promise<void> {
  const { owner, members, stranger, server } = sweep.world;
  const aim = sweep.atKept('own', owner);
  const request = await buildRequest(route, aim);

  // The credential of a link or a tracker is in the address, so a character of it is changed.
  const spoil = (path: string) =>
    path.replace(/(.*[^\w-])\w(?=[\w-]{15})/, (whole, before) => before + (whole.endsWith('a') ? 'b' : 'a'));
  const forged = { ...request, path: spoil(request.path) };
  for (const { label, api } of [...members, stranger, { label: 'nobody', api: server.anonymous }]) {
    const { outcome, leaks, said } = await sweep.call(route, forged, api, null);
    expect.soft(REFUSALS, `${label} got ${said}`).toContain(outcome);
    expect.soft(leaks, `sent to ${label}`).toEqual([]);
  }

  let api = server.anonymous;
  if (route.caller.kind === 'driver') {
    const phone = route.method === 'GET' ? sweep.work.own.phone : await newPhone(server);
    if (route.method !== 'GET') await makeVehicle(aim, { kerbside_id: phone.kerbsideId });
    api = phone.api;
  }
  // Like a contractor's staff, a holder is on the own side and is sent no prices.
  const contractor = members.find(({ limit }) => limit === 'contractor') ?? null;
  const { outcome, leaks, said } = await sweep.call(route, request, api, contractor);
  expect.soft(outcome, `its holder got ${said}`).toBe(RECIPES[route.operationId]?.refusal ?? 'done');
  expect.soft(leaks, 'sent to its holder').toEqual([]);
}
