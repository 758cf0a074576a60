import { checkField } from '@kerbside/domain/fields/check-field';
import { JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { InputRules } from './input-rules';
import { jobHooks } from './job-hooks';
import type { JobInput } from './read-job-input';
import { findGroupId } from './references';

/** The inputs, with a D.O. number in each that lacks one and whose group or organisation numbers its jobs. */
export async function withNumbers(
  tx: TenantTransaction,
  { references }: InputRules,
  inputs: JobInput[],
): Promise<JobInput[]> {
  const given = inputs.map((input) => checkField({ type: 'identifier' }, input.do_number).value);
  const unnumbered = inputs.filter((_, index) => given[index] === null);
  if (unnumbered.length === 0 || !jobHooks.numberJobs) return inputs;

  const numbers = await jobHooks.numberJobs(
    tx,
    unnumbered.map((input) => ({
      type: (checkField(JOB_FIELDS.type, input.type).value ?? 'Delivery') as JobType,
      group_id: findGroupId(references, input),
    })),
    given.filter((number) => typeof number === 'string'),
  );
  let next = 0;
  return inputs.map((input, index) =>
    given[index] === null ? { ...input, do_number: numbers[next++] } : input,
  );
}
