import { register } from 'tsx/esm/api';

// A thread starts as plain JavaScript. The product bundles its worker; tests and benchmarks compile on the fly.
register();
const { runSolverThread } = await import('../index.ts');
await runSolverThread();
