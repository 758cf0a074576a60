import { ApiError } from '../../platform/errors';
import { countHit } from '../../platform/http/throttle';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { hashSecret } from '../../platform/signer';
import type { LinkPurpose } from '../credentials/account-tokens';
import { inAccounts } from '../credentials/account-transaction';

const LINKS_AN_HOUR = { limit: 5, windowSeconds: 3600 };

/** `whose` is the address or the user that must not be flooded, or flood others. */
export function countLink(services: Services, link: LinkPurpose, whose: string): Promise<void> {
  return countHit(services, `${link}:${hashSecret(whose)}`, LINKS_AN_HOUR);
}

/** Does the same work, and gives the same answer, whether or not the address has an account. */
export async function requestLink(services: Services, link: LinkPurpose, email: string, userId?: string) {
  if (!services.mailer.isConfigured) throw new ApiError('conflict', message('accounts.noMail'));
  const to = email.toLowerCase();
  await countLink(services, link, userId ?? to);
  await inAccounts(services, async (tx) => tx.mail({ to, link, userId }));
}
