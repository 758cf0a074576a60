import type { z } from 'zod';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';

/** Checks a command's options, and names each wrong one as it was typed. */
export function readOptions<Options>(schema: z.ZodType<Options>, input: unknown): Options {
  const result = schema.safeParse(input, {
    error: (issue) => (issue.input === undefined ? message('accounts.optionRequired') : undefined),
  });
  if (result.success) return result.data;
  const lines = result.error.issues.map((issue) => `--${String(issue.path[0])}: ${issue.message}`);
  throw new ApiError('validation_failed', lines.join('\n'));
}
