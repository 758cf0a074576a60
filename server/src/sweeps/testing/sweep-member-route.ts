import { expect } from 'vitest';
import type { Route } from '../../platform/http/route';
import type { ApiClient } from '../../testing/api-client';
import { type Aim, buildRequest, type SweptRequest } from './build-request';
import type { Sweep } from './create-sweep';
import { RECIPES } from './recipes';
import { isAllowed, isShutOut } from './role-table';
import { THINGS, type ThingName } from './things';
import type { Member } from './world';

interface Attempt {
  label: string;
  api: ApiClient;
  member: Member | null;
  request: SweptRequest;
  /** The outcomes that will do. Without it, any will that shows nothing and changes nothing. */
  expected?: string[];
}

const isOutOfReach = (name: ThingName) => THINGS[name].reach !== 'organisation';

/** Those whom the role table allows get through to the handler, and are sent nothing that they must not see. */
async function callAsAllowed(sweep: Sweep, route: Route, member: Member): Promise<void> {
  const recipe = RECIPES[route.operationId];
  // Those with no limit work on the other side, so that the rest have something there to overhear and to list.
  const side = member.limit ? 'own' : 'other';
  const [fresh, kept] = [sweep.atFresh(side, member), sweep.atKept(side, member)];
  const isRead = route.method === 'GET' || recipe?.onlyReads;
  const aim: Aim = {
    ...fresh,
    thing: (name) => (isRead && THINGS[name].reach !== 'user' ? kept : fresh).thing(name),
  };

  const { reply, outcome, leaks, said } = await sweep.call(
    route,
    await buildRequest(route, aim),
    member.api,
    member,
  );
  expect.soft(outcome, `${member.label} got ${said}`).toBe(recipe?.refusal ?? 'done');
  expect.soft(leaks, `sent to ${member.label}`).toEqual([]);
  if (outcome === 'done') await recipe?.after?.(aim, reply);
}

/** A member who may use the route, or a second organisation's owner, names what is out of their reach. */
async function reachingOver(
  sweep: Sweep,
  route: Route,
  caller: Member,
  member: Member | null,
): Promise<Attempt[]> {
  const aim = sweep.atKept('other', caller);
  const attempts = new Map<string, Attempt>();
  for (const namesAll of [false, true]) {
    const request = await buildRequest(route, { ...aim, namesAll });
    const isForeign = (name: ThingName) => !member || isOutOfReach(name);
    if (member && !request.named.some(isForeign)) continue;
    const makesSomething =
      (route.status === 201 || RECIPES[route.operationId]?.creates) && request.named.some(isForeign);
    const refusals = makesSomething ? ['not_found', 'forbidden', 'validation_failed'] : undefined;
    const expected = request.namedInPath.some(isForeign) ? ['not_found'] : refusals;
    attempts.set(String(request.named), {
      label: `${caller.label}, reaching over,`,
      api: caller.api,
      member,
      request,
      expected,
    });
  }
  return [...attempts.values()];
}

async function listAttempts(sweep: Sweep, route: Route): Promise<Attempt[]> {
  const { members, owner, stranger, server } = sweep.world;
  const request = await buildRequest(route, sweep.atKept('own', owner));
  const attempts: Attempt[] = [
    { label: 'nobody', api: server.anonymous, member: null, request, expected: ['unauthorized'] },
    ...(await reachingOver(sweep, route, stranger, null)),
  ];
  for (const member of members) {
    if (!isAllowed(route, member))
      attempts.push({
        ...member,
        member,
        request,
        expected: [RECIPES[route.operationId]?.denial ?? 'forbidden'],
      });
    else if (isShutOut(route, member)) attempts.push({ ...member, member, request });
    else if (member.limit && member.hasAllGrants)
      attempts.push(...(await reachingOver(sweep, route, member, member)));
  }
  return attempts;
}

/** Calls a route that takes a user's credential as everyone. */
export async function sweepMemberRoute(sweep: Sweep, route: Route): Promise<void> {
  const attempts = await listAttempts(sweep, route);
  const targets = attempts.flatMap(({ request }) => request.ids);
  const fingerprint = async () => route.method !== 'GET' && targets.length > 0 && sweep.fingerprint(targets);

  const before = await fingerprint();
  for (const { label, api, member, request, expected } of attempts) {
    const { reply, outcome, leaks, said } = await sweep.call(route, request, api, member);
    if (expected) expect.soft(expected, `${label} got ${said}`).toContain(outcome);
    expect
      .soft(reply.status, `${label} got ${said}`)
      .toBeLessThan(RECIPES[route.operationId]?.refusal ? 600 : 500);
    expect.soft(leaks, `sent to ${label}`).toEqual([]);
  }
  expect.soft(await fingerprint(), 'rows after the calls that must change nothing').toEqual(before);

  for (const member of sweep.world.members)
    if (isAllowed(route, member) && !isShutOut(route, member)) await callAsAllowed(sweep, route, member);
}
