export { runSolverThread } from './run-solver-thread';
export { solveInThreads, type ThreadOptions } from './solve-in-threads';
