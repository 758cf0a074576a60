/** The operator's mistake, not a fault: the command prints the message alone and exits with 1. */
export class UsageError extends Error {}
