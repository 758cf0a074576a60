export type * from '../problem/plan';
export type * from '../problem/problem';
export { MAX_STOPS, UNREACHABLE } from '../problem/problem';
export { ProblemError } from '../problem/problem-error';
export { validateProblem } from '../problem/validate-problem';
export { createEvaluator, type Evaluator } from './create-evaluator';
