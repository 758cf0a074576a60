export * from './evaluate/index';
export { type Insertion, insertJobs, type Suggestions, suggestInsertions } from './planning/insert-jobs';
export { solve } from './planning/solve';
export type { Progress, SearchOptions, SolveOptions } from './planning/solve-options';
