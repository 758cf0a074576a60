/** Input that is malformed or impossible. The message starts with the item at fault. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';

  constructor(
    /** Such as `job "D-17"`, `vehicle "Van 2"` or `matrix "car"`. */
    readonly item: string,
    readonly fault: string,
  ) {
    super(`${item}: ${fault}`);
  }
}
