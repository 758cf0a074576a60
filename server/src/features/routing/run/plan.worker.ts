import { getPriority, setPriority } from 'node:os';
import { runSolverThread } from '@kerbside/solver/threads';

/** When cores run short, requests go first. */
const NICENESS = 5;

// Only on Linux is a priority the thread's own; elsewhere it would be the whole server's.
if (process.platform === 'linux' && getPriority() < NICENESS) setPriority(NICENESS);

await runSolverThread();
