import { dateInZone, isTimeZone } from '@kerbside/domain/dates/calendar-date';
import type { Field } from '@kerbside/domain/fields/field';
import { ALL_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { isOutcome, statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { EMAIL_FIELDS, PHONE_FIELDS } from '@kerbside/domain/notifications/template';
import { type Organisation, systemActor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { domainText, message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import { type Paperwork, readPaperwork } from '../../documents/paperwork';
import { podLink } from '../../documents/pod-link';
import { JOB_VIEW_FIELDS } from '../../jobs/schemas';
import { readJobPage } from '../../jobs/views/list-jobs';
import { liveEtaColumn } from '../../jobs/views/live-eta';
import { readBrand } from '../../organisation/brand';
import { reasonOfJob } from './passes-filters';

const MAX_ITEMS = 100;
const ALWAYS_READ = [...EMAIL_FIELDS, ...PHONE_FIELDS, 'tracking_link'];
const FIELDS: Partial<Record<string, Field>> = ALL_JOB_FIELDS;

/** What a template is filled in from. A blank value is null, so that `{% if %}` takes it as false. */
export interface JobFacts {
  /** Null for made-up values. */
  id: string | null;
  date: string;
  groupId: string | null;
  /** The job's own, where it names a real one. */
  timeZone: string;
  values: Record<string, unknown>;
}

function word(paper: Paperwork, name: string, value: unknown): unknown {
  if (name === 'items' && Array.isArray(value)) return value.slice(0, MAX_ITEMS);
  if (value === null || value === '') return null;
  switch (FIELDS[name]?.type) {
    case 'date':
      return paper.date(String(value));
    case 'instant':
      return paper.dateTime(String(value));
    case 'money':
      // A no-break space would make a whole SMS UCS-2.
      return paper.money(Number(value)).replace(/\s/g, ' ');
    default:
      return Array.isArray(value) ? value.join(', ') : value;
  }
}

/** Reads the variables named, through the API's own view of a job. */
export async function readFacts(
  tx: TenantTransaction,
  services: Services,
  organisation: Organisation,
  { ids, variables }: { ids: string[]; variables: string[] },
): Promise<JobFacts[]> {
  if (ids.length === 0) return [];
  const caller = systemActor(organisation);
  const paper = await readPaperwork(tx, caller);
  const fields = JOB_VIEW_FIELDS.filter((name) => variables.includes(name) || ALWAYS_READ.includes(name));
  const page = await readJobPage({ tx, caller, services }, { ids, fields, page: 1, limit: ids.length + 1 });
  const views = new Map(page.rows.map((view) => [view.id, view]));
  const jobs = await tx.db
    .selectFrom('jobs')
    .select(['id', 'type', 'status', 'date', 'group_id', 'time_zone', 'eta_time', 'deliver_to_collect_from'])
    .select([reasonOfJob.as('reason'), liveEtaColumn('eta').as('live_eta')])
    .where('id', '=', anyOf([...views.keys()].flatMap((id) => id ?? [])))
    .execute();

  const senders = new Map<string | null, string>();
  for (const groupId of new Set(jobs.map((job) => job.group_id)))
    senders.set(groupId, (await readBrand(tx, services, organisation, groupId)).name);
  const zones = new Set([...new Set(jobs.flatMap((job) => job.time_zone ?? []))].filter(isTimeZone));

  return jobs.map(({ id, type, status, date, group_id, time_zone, live_eta, ...job }) => ({
    id,
    date,
    groupId: group_id,
    timeZone: time_zone && zones.has(time_zone) ? time_zone : organisation.timeZone,
    values: {
      ...Object.fromEntries(
        Object.entries(views.get(id) ?? {}).map(([name, value]) => [name, word(paper, name, value)]),
      ),
      status: domainText(statusLabelKey(status, type)),
      reason: job.reason,
      recipient: job.deliver_to_collect_from,
      sender: senders.get(group_id),
      kind: message(`notifications.kinds.${type}`),
      eta: live_eta ? paper.dateTime(live_eta).slice(-5) : job.eta_time,
      pod_link:
        isOutcome(status) && variables.includes('pod_link') ? podLink(services, organisation.id, id) : null,
    },
  }));
}

export const todayOf = (tx: TenantTransaction, { timeZone }: Organisation) => dateInZone(tx.now, timeZone);
