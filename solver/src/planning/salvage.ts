import { type Model, NONE, type VehicleModel } from '../model/model';
import { Route } from '../routes/route';
import type { FullLayout } from './layouts';

/** Keeps as much of an earlier plan as the problem now allows, in its order. */
export function salvage(model: Model, earlier: FullLayout): FullLayout {
  const taken = new Set<number>();
  return model.vehicles.map((vehicle) => {
    const wanted = [...new Set(earlier[vehicle.index])].filter(
      (stop) =>
        model.taskOf[stop] !== NONE &&
        !taken.has(stop) &&
        model.eligible[stop * model.kindCount + vehicle.kind],
    );
    const stops = salvageRoute(model, vehicle, wanted);
    for (const stop of stops) taken.add(stop);
    return stops;
  });
}

function salvageRoute(model: Model, vehicle: VehicleModel, wanted: readonly number[]): readonly number[] {
  const frozen = vehicle.baseStops.slice(0, vehicle.frozenCount);
  const owed = vehicle.baseStops.slice(vehicle.frozenCount);
  const rankOf = new Map(wanted.map((stop, rank) => [stop, rank]));
  const isWhole = (task: number) => {
    const drop = model.dropOf[task]!;
    return drop === NONE || (rankOf.get(task) ?? Infinity) < (rankOf.get(drop) ?? -1);
  };
  const order = [
    ...wanted.filter((stop) => isWhole(model.taskOf[stop]!)),
    ...owed.filter((stop) => !rankOf.has(stop)),
  ];
  const trial = new Route(model, vehicle);
  const fits = (stops: readonly number[]) => {
    trial.assign(vehicle, stops, stops.length);
    return trial.isFeasible && stops.length <= vehicle.maxStops;
  };
  if (fits([...frozen, ...order])) return [...frozen, ...order];

  const isKept = model.isOwed.slice();
  const kept = () => [...frozen, ...order.filter((stop) => isKept[model.taskOf[stop]!])];
  if (!fits(kept())) return vehicle.baseStops;
  for (const task of order.filter((stop) => model.taskOf[stop] === stop && !isKept[stop])) {
    isKept[task] = 1;
    if (!fits(kept())) isKept[task] = 0;
  }
  return kept();
}
