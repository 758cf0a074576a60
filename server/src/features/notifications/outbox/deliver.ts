import type { MessageReason } from '@kerbside/domain/notifications/message-states';
import { sendSms } from '../../../integrations/sms/send-sms';
import type { Organisation } from '../../../platform/actor';
import { addSeconds } from '../../../platform/clock';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { message as catalogue } from '../../../platform/messages';
import type { Submission } from '../../../platform/outbound/submission';
import type { Services } from '../../../platform/services';
import { readAddress } from '../addresses';
import { callbackUrl } from '../gateway/callback-url';
import { readGateway } from '../gateway/gateway-settings';
import { composeMail } from '../mail/compose-mail';
import { isOptedOut, optOut } from '../opt-outs/opt-outs';
import type { Message } from '../tables';
import { hasRoomToday } from './daily-limit';

const RETRY_SECONDS = [15, 60, 300, 900, 1800, 3600];
/** About four days of hourly tries. It then shows as failed, and can be sent again. */
const MAX_TRIES = 100;
const MAX_DETAIL_LENGTH = 300;

export const retrySeconds = (failures: number) =>
  RETRY_SECONDS[Math.min(failures, RETRY_SECONDS.length) - 1] ?? 0;

/** A stranger's words, made fit to store. */
export const toDetail = (text: string) =>
  text
    .slice(0, MAX_DETAIL_LENGTH)
    .replace(/[\s\p{Control}\p{Surrogate}]+/gu, ' ')
    .trim();

type Change = Partial<Message>;
type Prepared = { change: Change; submit?: () => Promise<Submission> };

const failed = (reason: MessageReason): Prepared => ({ change: { status: 'failed', reason, detail: null } });
const dropped = (reason: MessageReason): Change => ({ status: 'dropped', reason, detail: null });

/** All the slow work that sends nothing, so that a crash during it costs no message. */
async function prepare(services: Services, organisation: Organisation, message: Message): Promise<Prepared> {
  const { id, channel, address, body, extras } = message;
  if (organisation.isDemo) return { change: dropped('demo') };
  if (!readAddress(channel, address, null)) return failed('bad_address');
  if (channel === 'email') {
    if (!services.mailer.isConfigured) return failed('not_set_up');
    const mail = await composeMail(services, organisation, message);
    return { change: {}, submit: () => services.mailer.submit(mail) };
  }

  const gateway = await services.inTenant(organisation.id, (tx) => readGateway(tx, services));
  if (!gateway) return failed('not_set_up');
  const from = message.sender || gateway.sender;
  if (!from && address.startsWith('+65')) return failed('needs_sender');
  const callback = callbackUrl(services, organisation.id, gateway.callbackKey, id) ?? undefined;
  const sms = {
    ref: id,
    to: address,
    from,
    text: body,
    callbackUrl: callback,
    dltTemplate: extras.dlt_template,
  };
  const route = { outbound: services.outbound, apiUrl: services.config.smsApiUrl };
  return { change: { provider: gateway.provider }, submit: () => sendSms(route, gateway, sms) };
}

/** Only one caller ever moves a message from `queued` to `sending`, and only that one hands it over. */
async function claim(
  tx: TenantTransaction,
  organisation: Organisation,
  message: Message,
  prepared: Prepared,
) {
  let change = prepared.change;
  // Someone who asks for a code wants it, whatever else they have turned down.
  if (!message.extras.is_masked && (await isOptedOut(tx, message.address))) change = dropped('opted_out');
  else if (prepared.submit && !(await hasRoomToday(tx, organisation))) change = dropped('limit');
  else if (prepared.submit)
    change = { ...change, status: 'sending', sent_at: tx.now, reason: null, detail: null };
  const row = await tx.db
    .updateTable('messages')
    .set({ ...change, tries: message.tries + Number(change.status === 'sending') })
    .where('id', '=', message.id)
    .where('status', '=', 'queued')
    .where('tries', '=', message.tries)
    .returning('status')
    .executeTakeFirst();
  return row?.status === 'sending';
}

function toChange(submission: Submission, tries: number, mayWait: boolean, now: Date): Change {
  if (submission.outcome === 'accepted')
    return { status: 'sent', reason: null, provider_id: toDetail(submission.id ?? '') || null };
  const detail = toDetail(submission.detail);
  if (submission.outcome === 'unknown') return { status: 'unknown', reason: 'no_answer', detail };
  if (submission.outcome === 'refused') return { status: 'failed', reason: 'refused', detail, sent_at: null };
  const status = mayWait && tries < MAX_TRIES ? 'queued' : 'failed';
  return {
    status,
    reason: 'unavailable',
    detail,
    sent_at: null,
    send_at: addSeconds(now, retrySeconds(tries)),
  };
}

/** Hands a queued message over, at most once. Answers what came of that, or null if it was not tried. */
export async function deliver(
  services: Services,
  organisation: Organisation,
  message: Message,
  { mayWait = true } = {},
): Promise<Submission | null> {
  const prepared = await prepare(services, organisation, message).catch((err): Prepared => {
    services.log.error({ err }, 'a message could not be prepared');
    const detail = catalogue('notifications.notPrepared');
    return { change: {}, submit: async () => ({ outcome: 'deferred', detail, isOwnTrouble: true }) };
  });
  const isClaimed = await services.inTenant(organisation.id, (tx) =>
    claim(tx, organisation, message, prepared),
  );
  if (!isClaimed || !prepared.submit) return null;

  const submission = await prepared.submit();
  await services.inTenant(organisation.id, async (tx) => {
    await tx.db
      .updateTable('messages')
      .set(toChange(submission, message.tries + 1, mayWait, tx.now))
      .where('id', '=', message.id)
      // A receipt can overtake the gateway's own answer.
      .where('status', 'in', ['sending', 'unknown'])
      .execute();
    if (submission.outcome === 'refused' && submission.hasOptedOut)
      await optOut(tx, message.address, 'gateway');
  });
  return submission;
}
