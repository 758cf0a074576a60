import type { ReadOptions } from './reader/read-jobs';
import { emptyReading, type Reading } from './reader/reading';
import { READER_LIMITS, runReader } from './run-reader';

export interface ReaderInput {
  bytes: Uint8Array;
  options: ReadOptions;
  /** The most refusals to send back. */
  refusalLimit?: number;
}

export interface PackedReading extends Reading {
  batches: Uint8Array[];
}

export async function readInWorker(input: ReaderInput, limits = READER_LIMITS): Promise<PackedReading> {
  const answer = await runReader<PackedReading>('import-reader', input, limits);
  return 'batches' in answer ? answer : { ...emptyReading(answer.error), batches: [] };
}
