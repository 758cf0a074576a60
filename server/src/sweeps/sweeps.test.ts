import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { features } from '../features/features';
import { newId } from '../platform/ids';
import { audiences } from '../platform/live/audiences';
import { useTestServer } from '../testing/test-server';
import { createSweep, type Sweep } from './testing/create-sweep';
import { MARKERS } from './testing/markers';
import { overhear } from './testing/overhear';
import { RECIPES } from './testing/recipes';
import { nameOf } from './testing/role-table';
import { leaksIn, secretsFrom } from './testing/secrets';
import { sweepMemberRoute } from './testing/sweep-member-route';
import { sweepHolderRoute, sweepPublicRoute } from './testing/sweep-other-route';
import { createWorld } from './testing/world';

const server = useTestServer({ geocodes: true });
// Writes first, so that the logs and lists that are read afterwards have something in them.
const routes = features
  .flatMap((feature) => feature.routes ?? [])
  .sort((first, second) => Number(first.method === 'GET') - Number(second.method === 'GET'));

let sweep: Sweep;
let sockets: Awaited<ReturnType<typeof overhear>>[] = [];

beforeAll(async () => {
  const world = await createWorld(server);
  sockets = await Promise.all([...world.members, world.stranger].map((member) => overhear(world, member)));
  sweep = await createSweep(world);
});
afterAll(() => {
  for (const socket of sockets) socket.close();
});

describe('every route admits whom the role table says, and sends no caller what is kept from them', () => {
  it.each(routes.map((route) => [nameOf(route), route] as const))('%s', (_name, route) => {
    if (route.caller.kind === 'user') return sweepMemberRoute(sweep, route);
    return route.caller.kind === 'public' ? sweepPublicRoute(sweep, route) : sweepHolderRoute(sweep, route);
  });
});

describe('over the whole sweep', () => {
  it('no live update names what its listener must not know of', async () => {
    const { world, work } = sweep;
    const last = newId();
    for (const { api } of [world.owner, world.stranger]) {
      const { id } = (await api.get('/profile')).body.data.current_organization;
      await server.services.inTenant(id, async (tx) => tx.announce(audiences.members(), 'User', [last]));
    }

    for (const { member, allUpTo } of sockets) {
      const heard = await allUpTo(last);
      const isInside = member !== world.stranger;
      expect.soft(leaksIn(heard, secretsFrom(world, isInside ? member : null)), member.label).toEqual([]);
      if (isInside) expect.soft(heard, member.label).toContain(work.own.job);
      if (member.role === 'customer') expect.soft(heard, member.label).not.toContain(work.own.vehicle);
      if (member === world.owner)
        for (const sign of [work.other.job, MARKERS.hiddenPlace]) expect(heard).toContain(sign);
    }
  });

  it('every marker was there to be found, by those who may see it', () => {
    const { world, seen } = sweep;
    const foundBy = (label: string) => {
      const text = world.members
        .flatMap((member) => (member.label === label && seen.get(member)) || [])
        .join('\n');
      return Object.entries(MARKERS).flatMap(([name, marker]) =>
        leaksIn(text, [marker]).length > 0 ? name : [],
      );
    };
    expect(foundBy('owner')).toEqual(Object.keys(MARKERS));
    expect(foundBy('manager')).toEqual(Object.keys(MARKERS).filter((name) => !name.startsWith('other')));
    expect(foundBy('customer')).toEqual(['organisation']);
  });

  it('every recipe is for a route that exists', () => {
    expect(routes.map(({ operationId }) => operationId)).toEqual(
      expect.arrayContaining(Object.keys(RECIPES)),
    );
  });
});
