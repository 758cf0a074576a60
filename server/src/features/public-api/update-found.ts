import { message } from '../../platform/messages';
import { type JobResult, refusal } from '../jobs/job-result';
import { updateJobs } from '../jobs/update-jobs';
import { readItems } from '../jobs/views/job-parts';
import type { Viewer } from '../jobs/views/list-jobs';
import { readChange } from './client-habits';
import type { FoundJob } from './find-jobs';
import type { NumberedUpdate } from './schemas';

/** Without `overwrite` a finished job is left alone, so that an order that is sent again cannot rewrite it. */
export async function updateFound(
  { tx, caller }: Viewer,
  changes: { job: FoundJob; entry: NumberedUpdate }[],
): Promise<JobResult[]> {
  const items = await readItems(
    tx,
    changes.flatMap(({ job, entry }) => (entry.data.items ? job.id : [])),
  );
  const updates = changes.map(({ job, entry }) => ({
    id: job.id,
    input: readChange(entry.data, job, items.get(job.id)),
    isOpenOnly: !entry.overwrite,
  }));
  const results = await updateJobs(tx, caller, updates);
  return results.map((result) =>
    result.error?.message === message('jobs.finishedInBulk')
      ? { error: refusal('update_failed', 'status', 'uneditable', message('publicApi.needsOverwrite')) }
      : result,
  );
}
