import { runSolverThread } from '@kerbside/solver/threads';

await runSolverThread();
