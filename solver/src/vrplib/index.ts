export { formatSolution } from './format-solution';
export { readVrplib } from './read-vrplib';
export { isRounding, type Rounding } from './rounding';
