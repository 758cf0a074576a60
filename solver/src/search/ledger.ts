import type { Model } from '../model/model';
import type { Draft, Layout } from '../routes/draft';
import { Penalty } from './penalty';
import { COST_TOLERANCE, type Standing } from './standing';

const STARTING_PENALTY = 10;

/** The prices of one mean job of overload and of one second of lateness. */
export function startingPenalties(model: Model) {
  return {
    loadWeight: STARTING_PENALTY * model.costScale,
    timeWeight: STARTING_PENALTY * model.costPerSecond,
  };
}

/** Follows a draft's cost and breaches from commit to commit, and keeps the best plan that has none. */
export class Ledger {
  readonly load: Penalty;
  readonly time: Penalty;
  cost = 0;
  best: Standing | undefined = undefined;
  /** Only routes that changed since the best plan need copying for the next. */
  private readonly changed = new Set<number>();
  private leavesLessOut = false;

  constructor(private readonly draft: Draft) {
    const { loadWeight, timeWeight } = startingPenalties(draft.model);
    this.load = new Penalty(loadWeight);
    this.time = new Penalty(timeWeight);
  }

  /** Takes stock of a draft that has just been loaded. */
  open(waiting: readonly number[]): void {
    const { routes } = this.draft;
    this.cost = routes.reduce((sum, route) => sum + route.cost, 0);
    this.load.breaches = routes.filter((route) => route.load.excess > 0).length;
    this.time.breaches = routes.filter((route) => route.timeExcess > 0).length;
    this.best = undefined;
    this.keepIfBest(waiting);
  }

  /** `waiting` must never matter more than at the last commit; `leavesLessOut` says that it matters less. */
  commit(waiting: readonly number[], leavesLessOut: boolean): void {
    const { draft } = this;
    for (let i = 0; i < draft.editedCount; i++) {
      const vehicle = draft.edited[i]!;
      const now = draft.routes[vehicle]!;
      const before = draft.original(vehicle);
      this.cost += now.cost - before.cost;
      this.load.breaches += Math.sign(now.load.excess) - Math.sign(before.load.excess);
      this.time.breaches += Math.sign(now.timeExcess) - Math.sign(before.timeExcess);
      this.changed.add(vehicle);
    }
    draft.commit();
    this.leavesLessOut ||= leavesLessOut;
    this.keepIfBest(waiting);
  }

  private keepIfBest(waiting: readonly number[]): void {
    if (this.load.breaches + this.time.breaches > 0) return;
    if (this.best && !this.leavesLessOut && this.cost > this.best.cost - COST_TOLERANCE) return;
    const layout: Layout = this.best?.layout ?? this.draft.layout();
    if (this.best) for (const vehicle of this.changed) layout[vehicle] = this.draft.routes[vehicle]!.stops();
    this.changed.clear();
    this.leavesLessOut = false;
    this.best = { layout, waiting, cost: this.cost };
  }
}
