import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import type { Route } from '../../platform/http/route';
import type { Side } from './markers';
import { RECIPES } from './recipes';
import { nameOf } from './role-table';
import { sampleSchema } from './sample-schema';
import { THINGS, type ThingName, uniqueText } from './things';
import type { Member, World } from './world';

export interface Aim {
  world: World;
  side: Side;
  user: Member;
  /** Answers the id of a thing on that side. */
  thing(name: ThingName): Promise<string>;
  /** Also fills the ids that are optional, as a caller who is fishing would. */
  namesAll?: boolean;
}

export type SweptRequest = Awaited<ReturnType<typeof buildRequest>>;

const singular = (word: string) => word.replace(/ies$/, 'y').replace(/s$/, '');
const isThing = (name: string): name is ThingName => name in THINGS;
const ID_NAME = /(?:^|_)ids?$/;

/** `vehicle_id` names a vehicle. A bare `id` names what the path speaks of before it. */
function thingNamed(route: Route, name: string): string {
  if (name.includes('_')) return name.replace(ID_NAME, '');
  const segments = route.url.split('/:id')[0]?.split('/').map(singular) ?? [];
  return segments.findLast(isThing) ?? name;
}

/** A request that passes the route's own schemas and names real things. It throws rather than make one up. */
export async function buildRequest(route: Route, aim: Aim) {
  const recipe = RECIPES[route.operationId] ?? {};
  const named = new Map<string, ThingName>();
  const resolve = (name: string) => recipe.using?.[thingNamed(route, name)] ?? thingNamed(route, name);

  async function thing(name: string): Promise<string> {
    if (!isThing(name))
      throw new Error(`${nameOf(route)} needs a "${name}". Add it to THINGS, or give the route a recipe.`);
    const id = [...named].find(([, known]) => known === name)?.[0] ?? (await aim.thing(name));
    named.set(id, name);
    return id;
  }

  async function valueFor(name: string, { format, maximum }: { format?: string; maximum?: number }) {
    if (ID_NAME.test(name)) return thing(resolve(name));
    if (format === 'date-time') return aim.world.server.services.clock().toISOString();
    const values: Record<string, unknown> = {
      date: aim.world.date,
      from: aim.world.date,
      to: aim.world.date,
      limit: maximum,
      name: uniqueText('Swept'),
      email: `${randomUUID()}@example.com`,
    };
    return values[name];
  }

  const given = (await recipe.request?.({ ...aim, thing })) ?? {};
  async function sample(part: 'params' | 'query' | 'body', usual: string[]) {
    const schema = route[part];
    if (!schema) return undefined;
    const wants = (name: string) =>
      usual.includes(name) || Boolean(aim.namesAll && ID_NAME.test(name) && isThing(resolve(name)));
    const overrides = (part === 'body' ? given.data : given[part]) ?? {};
    const value = Object(await sampleSchema(schema, { wants, skips: (name) => name in overrides, valueFor }));
    Object.assign(value.data ?? value, overrides);
    return value as Record<string, string>;
  }

  const params = (await sample('params', [])) ?? {};
  const namedInPath = [...named].flatMap(([id, name]) => (Object.values(params).includes(id) ? name : []));
  const query = new URLSearchParams({ ...(await sample('query', ['date', 'limit'])), ...given.query });
  const body = await sample('body', recipe.fields ?? ['ids', 'name']);
  const inputs = { params, query: Object.fromEntries(query), body };
  for (const part of ['params', 'query', 'body'] as const)
    expect(
      route[part]?.safeParse(inputs[part]).error,
      `The ${part} of ${nameOf(route)} need a recipe`,
    ).toBeUndefined();

  const path = route.url.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(params[name])));
  return {
    path: `${path}?${query}`,
    body: given.file ?? body,
    headers: given.headers,
    ids: [...named.keys()],
    named: [...named.values()],
    namedInPath,
  };
}
