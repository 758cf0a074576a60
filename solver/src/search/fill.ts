import type { Model } from '../model/model';
import { Draft, type Layout } from '../routes/draft';
import { Placer } from '../routes/placer';
import { ANY_PRICE } from '../routes/pricer';
import type { Standing } from './standing';

interface FillOptions {
  favoursIdle: boolean;
  /** With these, rules may be broken at a price. */
  penalties?: { loadWeight: number; timeWeight: number };
}

/**
 * Inserts tasks, the most important first, each in its cheapest place, and moves nothing else. What is left
 * waiting has no place on the resulting routes.
 */
export function fill(model: Model, layout: Layout, tasks: readonly number[], options: FillOptions): Standing {
  const draft = new Draft(model);
  draft.load(layout);
  const placer = new Placer(draft);
  placer.favoursIdle = options.favoursIdle;
  Object.assign(placer.pricer, options.penalties);
  let waiting = [...tasks].sort((a, b) => model.tier[a]! - model.tier[b]! || a - b);
  // One insertion can open a place for an earlier task, where the direct road is missing or slow.
  for (let before = Infinity; waiting.length < before; ) {
    before = waiting.length;
    waiting = waiting.filter((task) => !placer.placeAnywhere(task, ANY_PRICE));
  }
  return { layout: draft.layout(), waiting, cost: draft.routes.reduce((sum, route) => sum + route.cost, 0) };
}

export function tasksMissingFrom(model: Model, layout: Layout): number[] {
  const planned = new Set(layout.flatMap((stops) => stops ?? []));
  return model.tasks.filter((task) => !planned.has(task) && !planned.has(model.dropOf[task]!));
}
