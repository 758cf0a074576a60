import { isFieldInUse } from '@kerbside/domain/job-settings/field-settings';
import { JOB_TYPES, type JobType } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Services } from '../../platform/services';
import type { JobViewField } from '../jobs/schemas';
import { type JobFilter, selectJobs } from '../jobs/views/job-filter';
import { jobOrder } from '../jobs/views/job-order';
import { readJobPage } from '../jobs/views/list-jobs';
import type { Paperwork } from './paperwork';
import type { PrintedJob } from './printed-job';

const LOADING_ORDER = ['date', 'assign_to', 'job_sequence', 'do_number'];

/** Those of these jobs that the actor reaches, van by van and stop by stop. */
export function findPrintable(tx: TenantTransaction, actor: Actor, ids: string[]) {
  return selectJobs(tx, actor, { ids })
    .select(['jobs.id', 'jobs.do_number', 'jobs.date', 'jobs.number_of_shipping_labels'])
    .orderBy(jobOrder(actor, LOADING_ORDER))
    .execute();
}

/** For each D.O. number, the job with the latest date and attempt. */
export function findNewest(tx: TenantTransaction, actor: Actor, filter: JobFilter) {
  return selectJobs(tx, actor, filter)
    .select(['jobs.id', 'jobs.do_number'])
    .distinctOn('jobs.do_number')
    .orderBy('jobs.do_number')
    .orderBy('jobs.date', 'desc')
    .orderBy('jobs.attempt', 'desc')
    .orderBy('jobs.id', 'desc')
    .execute();
}

/** Through the API's own view, which leaves out what the reader may not see. In the order of `ids`. */
export async function readPrintedJobs(
  services: Services,
  { actor, jobSettings }: Paperwork,
  ids: string[],
  fields: readonly JobViewField[],
): Promise<PrintedJob[]> {
  const { rows } = await services.inTenant(actor.organisation.id, (tx) =>
    // A page that is not full is not counted.
    readJobPage(
      { tx, caller: actor, services },
      { ids, fields: [...fields], page: 1, limit: ids.length + 1 },
    ),
  );

  const switchedOff = (type: JobType, names: readonly string[], prefix = '') =>
    Object.fromEntries(
      names.filter((name) => !isFieldInUse(jobSettings, prefix + name, type)).map((name) => [name, null]),
    );
  const itemFields = Object.keys(rows.find(({ items }) => items?.length)?.items?.[0] ?? {});
  const blanks = new Map(
    JOB_TYPES.map((type) => [type, [switchedOff(type, fields), switchedOff(type, itemFields, 'items.')]]),
  );

  const jobs = new Map(
    rows.map((job) => {
      const [ofJob, ofItem] = blanks.get(job.type ?? 'Delivery') ?? [];
      const items = (job.items ?? []).map((item) => ({ ...item, ...ofItem }));
      return [job.id, { ...job, ...ofJob, items } as PrintedJob];
    }),
  );
  return ids.flatMap((id) => jobs.get(id) ?? []);
}
