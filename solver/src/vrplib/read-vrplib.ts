import type { Job, Problem, Vehicle } from '../problem/problem';
import { ProblemError } from '../problem/problem-error';
import { validateStopCount } from '../problem/validate-problem';
import { numberOf, parseVrplib, rowsOf, type VrplibFile } from './parse-vrplib';
import { readDistances } from './read-distances';
import { ROUNDINGS, type Rounding } from './rounding';

const KNOWN_SECTIONS = [
  'NODE_COORD',
  'DISPLAY_DATA',
  'EDGE_WEIGHT',
  'DEMAND',
  'SERVICE_TIME',
  'TIME_WINDOW',
  'DEPOT',
  'CAPACITY',
  'VEHICLES_DEPOT',
  'VEHICLES_ALLOWED_CLIENTS',
];

/**
 * Reads a VRPLIB instance as an ordinary problem, in the rounding's whole units. A job's id is its node id
 * less one, and a vehicle's is its number from 1, as solution files have them.
 */
export function readVrplib(text: string, rounding: Rounding): Problem {
  const file = parseVrplib(text);
  refuseUnknownRules(file);
  const { toUnits } = ROUNDINGS[rounding];
  const size = numberOf(file, 'DIMENSION');
  if (!size || !Number.isInteger(size)) throw new ProblemError('DIMENSION', 'must be a whole number from 1');
  const depots = (file.sections.get('DEPOT') ?? [[1]]).flatMap((row) => [...row]).filter((id) => id > 0);
  if (depots.length === 0 || depots.some((id) => id > size)) {
    throw new ProblemError('DEPOT_SECTION', `must list nodes from 1 to ${size}`);
  }
  validateStopCount(size - depots.length);

  const demands = rowsOf(file, 'DEMAND', size, 2);
  const services = rowsOf(file, 'SERVICE_TIME', size, 2);
  const windows = rowsOf(file, 'TIME_WINDOW', size, 3)?.map((row) => ({
    fromSeconds: toUnits(row[1]!),
    toSeconds: toUnits(row[2]!),
  }));
  const jobs: Job[] = [];
  for (let location = 0; location < size; location++) {
    if (depots.includes(location + 1)) continue;
    jobs.push({
      id: String(location),
      location,
      load: { demand: demands?.[location]?.[1] ?? 0 },
      window: windows?.[location],
      serviceSeconds: toUnits(services?.[location]?.[1] ?? numberOf(file, 'SERVICE_TIME') ?? 0),
      tags: file.sections.has('VEHICLES_ALLOWED_CLIENTS') ? [`client ${location + 1}`] : undefined,
    });
  }

  const fleetSize = file.header.get('TYPE') === 'TSP' ? 1 : (numberOf(file, 'VEHICLES') ?? jobs.length);
  const capacities = rowsOf(file, 'CAPACITY', fleetSize, 2);
  const homes = rowsOf(file, 'VEHICLES_DEPOT', fleetSize, 2);
  const allowed = rowsOf(file, 'VEHICLES_ALLOWED_CLIENTS', fleetSize, 1);
  const maxDuration = numberOf(file, 'VEHICLES_MAX_DURATION');
  // A uniform fleet never needs more vehicles than there are stops.
  const length = capacities || homes || allowed ? fleetSize : Math.min(fleetSize, jobs.length);
  const vehicles = Array.from({ length }, (_, index): Vehicle => {
    const depot = (homes?.[index]?.[1] ?? depots[0]!) - 1;
    const capacity = capacities?.[index]?.[1] ?? numberOf(file, 'CAPACITY');
    return {
      id: String(index + 1),
      start: depot,
      end: depot,
      shift: windows?.[depot],
      capacity: capacity === undefined ? undefined : { demand: capacity },
      maxDurationSeconds: maxDuration === undefined ? undefined : toUnits(maxDuration),
      tags: allowed && [...allowed[index]!.subarray(1)].map((id) => `client ${id}`),
    };
  });
  const grid = readDistances(file, size, toUnits);
  return { matrices: { default: { seconds: grid, meters: grid } }, vehicles, jobs, objective: 'distance' };
}

/** Ignoring a rule would give an answer to a different problem. */
function refuseUnknownRules({ header, sections }: VrplibFile): void {
  for (const name of sections.keys()) {
    if (!KNOWN_SECTIONS.includes(name)) throw new ProblemError(`${name}_SECTION`, 'is not supported');
  }
  for (const name of header.keys()) {
    if (name === 'DISTANCE' || (name.startsWith('VEHICLES_') && name !== 'VEHICLES_MAX_DURATION')) {
      throw new ProblemError(name, 'is not supported');
    }
  }
}
