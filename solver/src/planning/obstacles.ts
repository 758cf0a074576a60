import { type Model, NEVER, NONE, type VehicleModel } from '../model/model';
import type { UnplannedReason } from '../problem/plan';
import { ANY_PRICE, Pricer } from '../routes/pricer';
import { Route } from '../routes/route';
import type { FullLayout } from './layouts';

/** Each stage keeps the rules of the one before it, and adds those of its reason. */
const STAGES: [UnplannedReason, (vehicle: VehicleModel) => Partial<VehicleModel>][] = [
  [
    'unreachable',
    ({ capacity }) => ({ isTimed: false, maxStops: 2 ** 29, capacity: capacity.map(() => Infinity) }),
  ],
  ['capacity', () => ({ isTimed: false })],
  ['window', () => ({ leaveBy: NEVER, endBy: NEVER, maxDuration: Infinity, breakDuration: 0 })],
  ['shift', () => ({})],
];

/** Says what keeps a task off a set of routes: the first stage of rules at which no place is left for it. */
export class Obstacles {
  private readonly pricer: Pricer;
  private readonly vehicles: VehicleModel[];
  private readonly routesByStage: Route[][] = [];

  constructor(
    private readonly model: Model,
    private readonly layout: FullLayout,
  ) {
    this.pricer = new Pricer(model);
    const keyOf = ({ index, kind }: VehicleModel) => (layout[index]!.length > 0 ? index : `idle ${kind}`);
    this.vehicles = [...new Map(model.vehicles.map((vehicle) => [keyOf(vehicle), vehicle])).values()];
  }

  /** `undefined` when there is a place for it. */
  reasonAgainst(task: number): UnplannedReason | undefined {
    const { eligible, kindCount } = this.model;
    if (!eligible.subarray(task * kindCount, (task + 1) * kindCount).includes(1))
      return 'no-eligible-vehicle';
    if (this.hasPlace(task, STAGES.length - 1)) return undefined;
    return STAGES.find((_, stage) => !this.hasPlace(task, stage))?.[0];
  }

  private hasPlace(task: number, stage: number): boolean {
    const { model, pricer } = this;
    this.routesByStage[stage] ??= this.vehicles
      .map(
        (vehicle) =>
          new Route(model, { ...vehicle, ...STAGES[stage]![1](vehicle) }, this.layout[vehicle.index]),
      )
      .filter((route) => route.isFeasible);
    pricer.begin(task, ANY_PRICE);
    return this.routesByStage[stage].some((route) => {
      pricer.consider(route);
      return pricer.vehicle !== NONE;
    });
  }
}
