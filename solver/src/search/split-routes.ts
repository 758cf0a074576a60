import type { Model } from '../model/model';
import type { Layout } from '../routes/draft';
import type { Random } from '../routes/random';
import type { Standing } from './standing';

/** Smaller parts would keep too many useful moves apart. */
const LEAST_ROUTES_A_PART = 4;
const LEAST_STOPS_A_PART = 100;

export type Part = Pick<Standing, 'layout' | 'waiting'>;

/** Cuts a plan into at most `most` regions of whole routes, along new lines each time. */
export function splitRoutes(model: Model, whole: Part, most: number, random: Random): Part[] {
  const { layout } = whole;
  const used = [...layout.keys()].filter((vehicle) => layout[vehicle]?.length);
  const count = Math.floor(
    Math.min(most, used.length / LEAST_ROUTES_A_PART, model.stopCount / LEAST_STOPS_A_PART),
  );
  if (count < 2) return [whole];

  const parts = halve(model, layout, used, count, random).map((vehicles) => {
    const part = { layout: layout.map(() => null) as Layout, waiting: [] as number[] };
    for (const vehicle of vehicles) part.layout[vehicle] = layout[vehicle]!;
    return part;
  });
  let turn = random.below(count);
  for (const [vehicle, stops] of layout.entries())
    if (stops?.length === 0) parts[turn++ % count]!.layout[vehicle] = [];

  const partOf = new Map(
    parts.flatMap((part) => part.layout.flatMap((stops) => stops ?? []).map((stop) => [stop, part])),
  );
  for (const task of whole.waiting) {
    const near = model.neighbours.subarray(task * model.neighbourCount, (task + 1) * model.neighbourCount);
    const planned = near.find((stop) => partOf.has(stop));
    // Now and then it goes elsewhere, in case no vehicle near it may serve it.
    const part =
      planned === undefined || random.chance(0.2) ? parts[random.below(count)] : partOf.get(planned);
    part!.waiting.push(task);
  }
  return parts;
}

/** Sorts the routes by how they lean between two random stops, and cuts where the stops divide evenly. */
function halve(model: Model, layout: Layout, vehicles: number[], count: number, random: Random): number[][] {
  if (count === 1) return [vehicles];
  const stops = vehicles.flatMap((vehicle) => layout[vehicle]!);
  const east = stops[random.below(stops.length)]! * model.nodeCount;
  const west = stops[random.below(stops.length)]! * model.nodeCount;
  const { cost } = model.vehicles[vehicles[0]!]!;
  const leanOf = (route: readonly number[]) =>
    route.reduce((sum, stop) => sum + cost[east + stop]! - cost[west + stop]!, 0) / route.length;
  const leans = new Map(vehicles.map((vehicle) => [vehicle, leanOf(layout[vehicle]!)]));
  const sorted = [...vehicles].sort((a, b) => leans.get(a)! - leans.get(b)!);

  const firstCount = count >> 1;
  let cut = 0;
  for (let taken = 0; cut < firstCount || taken < (stops.length * firstCount) / count; cut++) {
    if (sorted.length - cut <= count - firstCount) break;
    taken += layout[sorted[cut]!]!.length;
  }
  return [
    ...halve(model, layout, sorted.slice(0, cut), firstCount, random),
    ...halve(model, layout, sorted.slice(cut), count - firstCount, random),
  ];
}

export function mergeParts(parts: readonly Standing[]): Standing {
  return {
    layout: parts[0]!.layout.map(
      (_, vehicle) => parts.find((part) => part.layout[vehicle])?.layout[vehicle] ?? null,
    ),
    waiting: parts.flatMap((part) => part.waiting),
    cost: parts.reduce((sum, part) => sum + part.cost, 0),
  };
}
