import { stillHolds } from '@kerbside/domain/notifications/job-notices';
import type { MessageReason } from '@kerbside/domain/notifications/message-states';
import { type SqlBool, sql } from 'kysely';
import type { Organisation } from '../../../platform/actor';
import { addSeconds } from '../../../platform/clock';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { Services } from '../../../platform/services';
import { decidingProof, readProofs } from '../../jobs/views/job-parts';
import { liveEtaColumn } from '../../jobs/views/live-eta';
import { createComposer } from '../notices/composer';
import { passesFilters } from '../notices/passes-filters';
import { todayOf } from '../notices/read-facts';
import type { Message } from '../tables';
import { readRules } from '../templates/rules';
import { nextOpening } from './sending-window';

/** A message that has waited longer is written afresh. */
const UNCHANGED_SECONDS = 60;
/** A phone sends its pictures after its proof. */
const PHOTO_WAIT_SECONDS = 30 * 60;
const PHOTO_CHECK_SECONDS = 15;

/** What to write to a message's row. With a status or a later `send_at`, it does not go now. */
type Verdict = Partial<Message>;

const dropped = (reason: MessageReason): Verdict => ({ status: 'dropped', reason, detail: null });

async function isStillTrue(
  tx: TenantTransaction,
  organisation: Organisation,
  { topic, job_id, job_date }: Message,
) {
  if (!topic) return true;
  const job = await tx.db
    .selectFrom('jobs')
    .select(['status', 'date', 'vehicle_id', 'pick_up_stage', 'deleted_at', liveEtaColumn('eta').as('eta')])
    .where('id', '=', job_id)
    .executeTakeFirst();
  if (!job || !stillHolds(topic, job_date, job, todayOf(tx, organisation))) return false;
  return topic !== 'eta' || (job.eta !== null && job.eta > addSeconds(tx.now, -UNCHANGED_SECONDS));
}

/** As its template and its job are now. */
async function rewrite(
  tx: TenantTransaction,
  services: Services,
  organisation: Organisation,
  message: Message,
): Promise<Verdict> {
  const { channel, address, job_id } = message;
  const rule = (await readRules(tx)).find(({ id }) => id === message.rule);
  if (!rule) return dropped('switched_off');
  const jobs = await tx.db
    .selectFrom('jobs')
    .select('id')
    .where(sql<SqlBool>`jobs.id = ${job_id} and ${passesFilters(rule)}`)
    .execute();
  const composer = createComposer(tx, services, organisation, rule);
  const [facts] = await composer.readFacts(jobs.map(({ id }) => id));
  if (!facts || !composer.addressesOf(facts, channel).includes(address)) return dropped('outdated');
  const { start_time: start, end_time: end } = rule;
  return {
    ...composer.write(facts, channel, address),
    sending_window: start && end ? { start, end, time_zone: facts.timeZone } : null,
  };
}

async function awaitsPhotos(
  tx: TenantTransaction,
  { job_id, extras, created_at }: Message,
): Promise<boolean> {
  if (!job_id || !(extras.attach_pod || extras.attach_photos)) return false;
  if (tx.now > addSeconds(created_at, PHOTO_WAIT_SECONDS)) return false;
  const proof = decidingProof((await readProofs(tx, [job_id])).get(job_id));
  return proof?.files.some((file) => !file.has_arrived) ?? false;
}

/** Looks at a message again when its turn has come, since the world may have moved on while it waited. */
export async function reviewMessage(
  tx: TenantTransaction,
  services: Services,
  organisation: Organisation,
  message: Message,
): Promise<Verdict> {
  const hasExpired = message.expires_at !== null && message.expires_at <= tx.now;
  // Its occasion is freed, so that the same event is told of if it comes about again. An ETA is told of only once.
  if (hasExpired || !(await isStillTrue(tx, organisation, message)))
    return { ...dropped('outdated'), occasion: message.topic === 'eta' ? message.occasion : null };

  const hasWaited = tx.now > addSeconds(message.created_at, UNCHANGED_SECONDS);
  const fresh =
    message.topic && message.rule && hasWaited ? await rewrite(tx, services, organisation, message) : {};
  if (fresh.status) return fresh;

  const current = { ...message, ...fresh };
  const opening = current.sending_window ? nextOpening(tx.now, current.sending_window) : tx.now;
  if (opening > tx.now) return { ...fresh, send_at: opening, reason: 'window' };
  if (await awaitsPhotos(tx, current))
    return { ...fresh, send_at: addSeconds(tx.now, PHOTO_CHECK_SECONDS), reason: 'awaiting_photos' };
  return fresh;
}
