import type { Model } from '../model/model';
import type { Random } from '../routes/random';

/** The tasks that are waiting to be inserted. */
export class TaskPool {
  readonly tasks: Int32Array;
  size = 0;
  private readonly keys: Float64Array;
  /** Sort keys by task, each listed as often as it should be drawn. `undefined` is a random order. */
  private readonly orders: (Float64Array | undefined)[];

  constructor(private readonly model: Model) {
    this.tasks = new Int32Array(model.stopCount);
    this.keys = new Float64Array(model.stopCount);
    const by = (key: (task: number) => number) => Float64Array.from(model.stops, (_, task) => key(task));
    const { opens, closes, remoteness } = model;
    const largest = by((task) => -bulkOf(model, task));
    const far = by((task) => -remoteness[task]!);
    const random = undefined;
    this.orders = [random, random, random, random, largest, largest, largest, largest, far, far, remoteness];
    if (!model.hasWindows) return;
    const narrowest = by((task) => closes[task]! - opens[task]!);
    const latest = by((task) => -closes[task]!);
    this.orders.push(narrowest, narrowest, opens, opens, latest, latest);
  }

  add(task: number): void {
    this.tasks[this.size++] = task;
  }

  has(task: number): boolean {
    for (let i = 0; i < this.size; i++) if (this.tasks[i] === task) return true;
    return false;
  }

  /** Sorts by one of several keys, drawn at random; with `byTier`, more important tasks come first. */
  arrange(random: Random, byTier: boolean): void {
    const { tasks, keys } = this;
    const { tier } = this.model;
    const order = this.orders[random.below(this.orders.length)];
    for (let i = 0; i < this.size; i++) {
      const task = tasks[i]!;
      const key = order ? order[task]! : random.next();
      let at = i;
      for (; at > 0; at--) {
        const rank = byTier ? tier[tasks[at - 1]!]! - tier[task]! : 0;
        if (rank < 0 || (rank === 0 && keys[at - 1]! <= key)) break;
        tasks[at] = tasks[at - 1]!;
        keys[at] = keys[at - 1]!;
      }
      tasks[at] = task;
      keys[at] = key;
    }
  }
}

function bulkOf({ dimensionCount, loadChange, loadScale }: Model, task: number): number {
  let bulk = 0;
  for (let d = 0; d < dimensionCount; d++)
    bulk += Math.abs(loadChange[task * dimensionCount + d]!) * loadScale[d]!;
  return bulk;
}
