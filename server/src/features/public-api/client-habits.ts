import { message } from '../../platform/messages';
import type { JobInput } from '../jobs/changes/read-job-input';
import type { PartialJob } from '../jobs/schemas';
import type { ItemRow } from '../jobs/tables';
import type { FoundJob } from './find-jobs';

// What the routes by D.O. number do for Detrack's .NET client, which uses no others.

/** It cannot read a null into these, nor into an item's `checked`. */
const FLAGS = ['open_to_marketplace', 'insurance_coverage'] as const;

export function withPlainFlags<Job extends PartialJob>(job: Job): Job {
  const plain = { ...job };
  for (const flag of FLAGS) if (plain[flag] === null) plain[flag] = false;
  if (job.items) plain.items = job.items.map((item) => ({ ...item, checked: item.checked ?? false }));
  return plain;
}

/** A change as its sender meant it. */
export function readChange(sent: JobInput, job: FoundJob, items: ItemRow[] = []): JobInput {
  const input = { ...sent };
  // A flag that was read as false and sent back is no edit.
  for (const flag of FLAGS) if (input[flag] === false && job[flag] === null) delete input[flag];
  if (Array.isArray(input.items))
    input.items = input.items.map((item, index) => {
      const stored = items.find(({ id }) => id === item.id) ?? items[index];
      return item.checked === false && stored?.checked === null ? { ...item, checked: null } : item;
    });
  // It marks a manual outcome with `pod_time`, and has no field for a reason.
  if (input.status === 'failed' && input.pod_time && !('reason' in input))
    input.reason = message('publicApi.noReason');
  return input;
}

/** Asked for the jobs with no vehicle, it sends `assign_to` twice: empty, and as this word. */
export const UNASSIGNED = 'unassigned';
