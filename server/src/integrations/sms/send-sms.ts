import { SMS_PROVIDERS, type SmsProviderName } from '@kerbside/domain/notifications/sms-providers';
import { type Outbound, OutboundError, type OutboundReply } from '../../platform/outbound/outbound';
import type { Submission } from '../../platform/outbound/submission';
import { joined, type Sms, type SmsAccount, type SmsAdapter } from './adapter';
import { bulksms } from './bulksms';
import { exotel } from './exotel';
import { generic } from './generic';
import { kudosity } from './kudosity';
import { twilio } from './twilio';
import { vonage } from './vonage';
import { wavecell } from './wavecell';

const MAX_REPLY_BYTES = 100_000;
/** A shorter credential would blank out ordinary words. */
const MIN_HIDDEN_LENGTH = 4;

export const SMS_ADAPTERS: Record<SmsProviderName, SmsAdapter> = {
  vonage,
  twilio,
  wavecell,
  kudosity,
  bulksms,
  exotel,
  replyx: generic,
  veltext: generic,
  generic,
};

interface Route {
  outbound: Outbound;
  /** Stands in for the origin of every gateway that has its own. */
  apiUrl?: string;
  timeoutMs?: number;
}

function judge(reply: OutboundReply, sms: Sms, account: SmsAccount): Submission {
  const { status, headers, text } = reply;
  const detail = joined(`HTTP ${status}`, text);
  // A proxy gave up waiting, and the gateway behind it may have gone on.
  if (status === 504) return { outcome: 'unknown', detail };
  if (status === 408 || status === 429 || status >= 500)
    return { outcome: 'deferred', detail, waitSeconds: Number(headers['retry-after']) || undefined };
  return (
    SMS_ADAPTERS[account.provider].read(reply, sms, account) ?? {
      outcome: status < 300 ? 'unknown' : 'refused',
      detail,
    }
  );
}

/** A gateway's error may repeat the request, and it goes into the log. */
function hideCredentials(text: string, { credentials }: SmsAccount, headers: Record<string, string>): string {
  const secrets = [...Object.values(credentials), headers.authorization?.split(' ').at(-1) ?? ''];
  return secrets
    .filter((secret) => secret.length >= MIN_HIDDEN_LENGTH)
    .flatMap((secret) => {
      const inForm = String(new URLSearchParams({ '': secret })).slice(1);
      return [secret, inForm, inForm.replaceAll('+', '%20'), JSON.stringify(secret).slice(1, -1)];
    })
    .sort((first, second) => second.length - first.length)
    .reduce((clean, secret) => clean.replaceAll(secret, '***'), text);
}

export async function sendSms(
  { outbound, apiUrl, timeoutMs }: Route,
  account: SmsAccount,
  sms: Sms,
): Promise<Submission> {
  const { url, method = 'POST', headers, body } = SMS_ADAPTERS[account.provider].request(sms, account);
  const isUserUrl = SMS_PROVIDERS[account.provider].isGeneric;
  const target = apiUrl && !isUserUrl ? url.replace(new URL(url).origin, apiUrl) : url;
  try {
    const reply = await outbound.request(target, {
      method,
      headers,
      body,
      timeoutMs,
      isUserUrl,
      maxBytes: MAX_REPLY_BYTES,
    });
    const submission = judge(reply, sms, account);
    return 'detail' in submission
      ? { ...submission, detail: hideCredentials(submission.detail, account, headers) }
      : submission;
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    const outcomes = { forbidden: 'refused', unsent: 'deferred', unanswered: 'unknown' } as const;
    return { outcome: outcomes[error.stage], detail: error.message };
  }
}
