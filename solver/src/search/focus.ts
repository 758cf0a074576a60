import { NONE } from '../model/model';
import type { Draft } from '../routes/draft';
import type { Random } from '../routes/random';

const FOCUS_WIDTH = 64;

/**
 * Picks the tasks to work around. They are numbered by place, and a window slides through them, so all get
 * their turn while the matrix rows and routes in use stay in the processor's cache.
 */
export class Focus {
  /** The tasks in play, planned or waiting. */
  tasks: number[] = [];
  private offset = 0;

  constructor(
    private readonly draft: Draft,
    private readonly random: Random,
  ) {}

  reset(waiting: readonly number[]): void {
    const isWaiting = new Set(waiting);
    const { model, vehicleOf } = this.draft;
    this.tasks = model.tasks.filter((task) => vehicleOf[task] !== NONE || isWaiting.has(task));
    this.offset = this.random.below(this.tasks.length);
  }

  slide(): void {
    this.offset = (this.offset + 1) % this.tasks.length;
  }

  task(): number {
    return this.tasks[(this.offset + this.random.below(FOCUS_WIDTH)) % this.tasks.length]!;
  }

  /** A stop on a route that breaks a rule, wherever it is. */
  stopInBreach(): number {
    const { routes, vehicles } = this.draft;
    const first = this.random.below(vehicles.length);
    for (let step = 0; step < vehicles.length; step++) {
      const route = routes[vehicles[(first + step) % vehicles.length]!]!;
      if (!route.isFeasible) return route.nodes[1 + this.random.below(route.size)]!;
    }
    return this.task();
  }
}
