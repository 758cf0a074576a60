import { groupBy } from '@kerbside/domain/lists/group-by';
import { type Actor, type Organisation, systemActor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { Services } from '../../../platform/services';
import { selectMembers, toUserActor } from '../../credentials/read-actor';
import { columnOutOfScope } from '../../jobs/job-access';
import { JOB_VIEW_FIELDS } from '../../jobs/schemas';
import type { JobRow, MilestoneRow } from '../../jobs/tables';
import { lockEndpoint, ORGANISATION } from '../endpoints/find-endpoint';
import type { Delivery, Endpoint } from '../tables';
import { laneOfUrl } from './line-up';
import { readUrlAuthors } from './url-authors';

export type ChangedJob = Pick<JobRow, 'id' | 'type' | 'webhook_url' | 'group_id' | 'contractor_group_id'> & {
  /** The entries that have not been looked at. */
  entries: MilestoneRow[];
};

export interface Receiver {
  endpoint: Endpoint;
  /** Whose view of the jobs it is sent. */
  actor: Actor;
  entries: { entry: MilestoneRow; place: Pick<Delivery, 'source' | 'lane' | 'url'> }[];
}

const ALL_BUT_PROGRESS = JOB_VIEW_FIELDS.filter(
  (name) => !['id', 'version', 'tracking_status'].includes(name),
);

/**
 * A job's URL is sent only what its author, and everyone who can edit the job, may see. Once the job is out of the
 * author's reach, that is no more than which job it is and its status.
 */
function leastOf(organisation: Organisation, members: Actor[], job: ChangedJob, authorId?: string): Actor {
  const editors = members.filter(
    (member) =>
      !columnOutOfScope(member, job) &&
      (member.id === authorId ||
        member.permissions.has('jobs.create') ||
        member.permissions.has('jobs.update')),
  );
  const isAuthorGone = authorId !== undefined && !editors.some(({ id }) => id === authorId);
  const contractor = editors.find(({ scope }) => scope.contractorGroupIds !== null);
  return {
    ...systemActor(organisation),
    permissions: new Set(),
    scope: { groupIds: null, contractorGroupIds: contractor?.scope.contractorGroupIds ?? null },
    hiddenFields: new Set(
      isAuthorGone ? ALL_BUT_PROGRESS : editors.flatMap(({ hiddenFields }) => [...hiddenFields]),
    ),
  };
}

/** A URL that was added to a job hears nothing of the time before. */
function entriesForOwnUrl({ webhook_url: url, entries }: ChangedJob): Receiver['entries'] {
  if (!url) return [];
  const changedAt = entries.findLastIndex(({ changed_fields }) => changed_fields.includes('webhook_url'));
  const place = { source: 'job', lane: laneOfUrl(url), url } as const;
  return entries.slice(Math.max(changedAt, 0)).map((entry) => ({ entry, place }));
}

/** Every place that may be told of these jobs, whatever triggers it chose. Jobs' own URLs come last. */
export async function findReceivers(
  { tx, services, organisation }: { tx: TenantTransaction; services: Services; organisation: Organisation },
  endpoints: Endpoint[],
  jobs: ChangedJob[],
): Promise<Receiver[]> {
  const withUrls = jobs.filter(({ webhook_url }) => webhook_url);
  const needsMembers = withUrls.length > 0 || endpoints.some(({ user_id }) => user_id);
  const members = (needsMembers ? await selectMembers(tx.db).execute() : []).map((row) =>
    toUserActor(row, tx.now),
  );

  const receivers = endpoints.flatMap((endpoint): Receiver | [] => {
    const { id: lane, source, url, user_id, active_since } = endpoint;
    const actor = user_id ? members.find(({ id }) => id === user_id) : systemActor(organisation);
    if (!url || !actor?.permissions.has('jobs.view')) return [];
    const entries = jobs
      .filter(({ type }) => ['organisation', 'user', type].includes(source))
      .flatMap((job) => job.entries.filter(({ created_at }) => created_at >= active_since));
    return { endpoint, actor, entries: entries.map((entry) => ({ entry, place: { source, lane, url } })) };
  });

  const authors = await readUrlAuthors(
    tx,
    withUrls.map(({ id }) => id),
  );
  const audienceOf = (job: ChangedJob) => `${job.group_id} ${job.contractor_group_id} ${authors.get(job.id)}`;
  for (const alike of groupBy(withUrls, audienceOf).values()) {
    const job = alike[0] as ChangedJob;
    receivers.push({
      endpoint: await lockEndpoint(tx, services, ORGANISATION),
      actor: leastOf(organisation, members, job, authors.get(job.id)),
      entries: alike.flatMap(entriesForOwnUrl),
    });
  }
  return receivers;
}
