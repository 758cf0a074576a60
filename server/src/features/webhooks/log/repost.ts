import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { readUserActor } from '../../credentials/read-actor';
import { announceToMembers } from '../../users/announce-to-members';
import { lockWebhooks } from '../endpoints/find-endpoint';
import { laneOfUrl, lineUpNext, SEND_WEBHOOKS } from '../outbox/line-up';
import { readUrlAuthors } from '../outbox/url-authors';

/** A stored body was made for the job's earlier URL, so it follows a new one only if its author sees every field. */
async function mayFollowUrl(tx: TenantTransaction, jobId: string): Promise<boolean> {
  const authorId = (await readUrlAuthors(tx, [jobId])).get(jobId);
  if (!authorId) return true;
  const author = await readUserActor(tx, authorId);
  return author?.hiddenFields.size === 0 && author.scope.contractorGroupIds === null;
}

/** Sends deliveries again now, with the same id and body, to the URL as it is today. Answers how many. */
export async function repost(tx: TenantTransaction, ids: string[]): Promise<number> {
  await lockWebhooks(tx);
  const deliveries = await tx.db
    .selectFrom('webhook_deliveries as log')
    .leftJoin('jobs', 'jobs.id', 'log.job_id')
    .select(['log.id', 'log.source', 'log.url as sent_to', 'stage', 'job_id', 'webhook_url'])
    .where('log.id', '=', anyOf(ids))
    .where('stage', '!=', 'sending')
    .execute();

  for (const { id, source, sent_to, stage, job_id, webhook_url: url } of deliveries) {
    const isMoved = source === 'job' && job_id && url && url !== sent_to && (await mayFollowUrl(tx, job_id));
    await tx.db
      .updateTable('webhook_deliveries')
      .set({
        // One that had ended goes behind whichever of its job's is in line now.
        stage: stage === 'queued' || !job_id ? 'queued' : 'waiting',
        due_at: tx.now,
        tries: 0,
        ...(isMoved && { url, lane: laneOfUrl(url) }),
      })
      .where('id', '=', id)
      .execute();
  }
  await lineUpNext(
    tx,
    deliveries.flatMap(({ job_id }) => job_id ?? []),
  );
  tx.enqueue(SEND_WEBHOOKS, {});
  announceToMembers(tx, 'Webhook');
  return deliveries.length;
}
