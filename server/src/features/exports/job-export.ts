import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { type AnyFieldPath, isFieldInUse, itemNameOf } from '@kerbside/domain/job-settings/field-settings';
import { type JobStatus, type JobType, statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { domainText, message } from '../../platform/messages';
import { readJobSettings } from '../job-settings/read-job-settings';
import type { JobViewField, PartialJob } from '../jobs/schemas';
import { selectJobs } from '../jobs/views/job-filter';
import { jobOrder } from '../jobs/views/job-order';
import { readJobPage } from '../jobs/views/list-jobs';
import { inOrderOf, type ReadRows } from './export-plan';
import { canSeePath, findFileGroup, JOB_PATHS, jobColumns } from './job-columns';
import type { JobExportRequest } from './schemas';
import type { PreparedExport } from './start-export';

/** These only repeat another column, or say something of the viewer. */
const ONLY_ON_REQUEST: AnyFieldPath[] = ['group_id', 'contractor_group_id', 'last_reason', 'status_editable'];

export async function prepareJobExport(
  tx: TenantTransaction,
  actor: Actor,
  {
    ids,
    filter = {},
    except_ids = [],
    sort = ['date', 'do_number'],
    fields,
    items = !fields,
  }: JobExportRequest,
): Promise<PreparedExport> {
  if (ids?.length === 0) throw new ApiError('invalid_data', message('exports.noJobsSelected'));
  const { type, date, dates, deleted } = filter;
  const { dateFormat, timeZone } = actor.organisation;
  const settings = await readJobSettings(tx);
  const group = await findFileGroup(tx, actor, filter.group_id);

  const inUse = JOB_PATHS.filter(
    (path) => isFieldInUse(settings, path, type) && !ONLY_ON_REQUEST.includes(path),
  );
  const wanted = fields
    ? [...fields, ...inUse.filter((path) => items && itemNameOf(path))]
    : inUse.filter((path) => items || !itemNameOf(path));
  const visible = [...new Set(wanted)].filter((path) => canSeePath(actor, path));
  const paths: AnyFieldPath[] = visible.length > 0 ? visible : ['do_number'];

  const name = message(`exports.names.${type ?? 'jobs'}`);
  const days =
    date || dates?.from || dates?.to ? [date ?? dates?.from, dates?.to] : [dateInZone(tx.now, timeZone)];
  return {
    nameParts: [name, group?.name, ...new Set(days)],
    plan: {
      kind: 'job_export',
      layout: {
        name,
        columns: jobColumns(actor, settings, paths, type),
        dateFormat: group?.date_format ?? dateFormat,
        timeZone,
      },
      fields: paths,
      deleted,
    },
    ids: selectJobs(tx, actor, filter)
      .select('jobs.id')
      .$if(ids !== undefined, (query) => query.where('jobs.id', '=', anyOf(ids ?? [])))
      .where(sql<SqlBool>`not jobs.id = ${anyOf(except_ids)}`)
      .orderBy(jobOrder(actor, sort)),
  };
}

/** Choices go out in words. Each word is looked up once, as a file can have a million. */
function choiceWords() {
  const words = new Map<string, string>();
  const word = (key: string) => words.get(key) ?? words.set(key, domainText(key)).get(key);
  const status = (value: JobStatus | null | undefined, type: JobType = 'Delivery') =>
    value && word(statusLabelKey(value, type));
  return (job: PartialJob): Record<string, unknown> =>
    Object.assign(job, {
      status: status(job.status, job.type),
      primary_job_status: status(job.primary_job_status),
      lateness: job.lateness && word(`domain:lateness.${job.lateness}`),
    });
}

/** A job takes a row for each of its items, and repeats its own cells on each, so that rows can be sorted and filtered. */
export const readJobRows: ReadRows = async (viewer, ids, { fields: paths, deleted }) => {
  const columns = (paths as AnyFieldPath[]).map((path) => ({ path, itemName: itemNameOf(path) }));
  const fields = columns.map(({ path, itemName }) => (itemName ? 'items' : path) as JobViewField);
  const query = { ids, deleted, fields: [...fields, 'type' as const], page: 1, limit: ids.length + 1 };
  const jobs = inOrderOf(ids, (await readJobPage(viewer, query)).rows);
  const inWords = choiceWords();

  function* rows() {
    for (const job of jobs) {
      const values = inWords(job);
      for (const item of job.items?.length ? job.items : [undefined])
        yield columns.map(({ path, itemName }) => (itemName ? item?.[itemName] : values[path]));
    }
  }
  return rows();
};
