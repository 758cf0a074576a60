import type { Route } from '../../platform/http/route';
import type { ApiClient, Reply } from '../../testing/api-client';
import type { Aim, SweptRequest } from './build-request';
import { createFingerprinter } from './fingerprint-rows';
import type { Side } from './markers';
import { plantWork } from './plant-work';
import { createReader, leaksIn, secretsFrom } from './secrets';
import { THINGS, type ThingName } from './things';
import type { Member, World } from './world';

export type Sweep = Awaited<ReturnType<typeof createSweep>>;

/** `done`, or the code of the refusal. A call about many rows gives its refusals beside a status of 200. */
function outcomeOf({ status, body }: Reply): string {
  if (status >= 300) return body.code;
  return body.data?.refused?.[0]?.code ?? (body.data?.done_count === 0 ? 'nothing_done' : 'done');
}

export async function createSweep(world: World) {
  const work = { own: await plantWork(world, 'own'), other: await plantWork(world, 'other') };
  const kept: Record<Side, Partial<Record<ThingName, string>>> = {
    own: { job: work.own.job, vehicle: work.own.vehicle },
    other: { job: work.other.job, vehicle: work.other.vehicle },
  };
  const read = createReader(world);
  /** All that each member has been sent, to show that the markers were there to be found. */
  const seen = new Map<Member, string[]>(world.members.map((member) => [member, []]));

  async function make(name: ThingName, side: Side, user: Member): Promise<string> {
    const id = await THINGS[name].make({ world, side, user });
    world.ids[THINGS[name].reach === 'side' ? side : 'own'].add(id);
    return id;
  }

  return {
    world,
    work,
    seen,
    fingerprint: await createFingerprinter(world),

    /** At new things, for a call that may change them. */
    atFresh: (side: Side, user: Member): Aim => ({
      world,
      side,
      user,
      thing: (name) => make(name, side, user),
    }),

    /** At things that no call may change. Those that belong to one user are the owner's. */
    atKept: (side: Side, user: Member): Aim => ({
      world,
      side,
      user,
      async thing(name) {
        kept[side][name] ??= await make(name, side, world.owner);
        return kept[side][name];
      },
    }),

    /** `member` is null for a caller from outside the organisation. */
    async call(route: Route, request: SweptRequest, api: ApiClient, member: Member | null) {
      const reply = await api.call(route.method, request.path, request.body, request.headers);
      const text = await read(reply);
      if (member) seen.get(member)?.push(text);
      const leaks = leaksIn(text, secretsFrom(world, member), JSON.stringify([request.path, request.body]));
      return { reply, outcome: outcomeOf(reply), leaks, said: text.slice(0, 300) };
    },
  };
}
